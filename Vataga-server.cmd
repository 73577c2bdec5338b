@echo off
rem Puts Vataga on a rented server, or upgrades it there.
setlocal
chcp 65001 >nul
if exist "%~dp0Vataga.cmd" goto start
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите «Извлечь все».
echo Unpack the zip first: right-click it and choose "Extract All".
pause
exit /b 1

:start
call "%~dp0Vataga.cmd" deploy %*
if %errorlevel% equ 0 pause
