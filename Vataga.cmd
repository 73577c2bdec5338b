@echo off
rem Starts Vataga with the Python in this folder, or else with the computer's own.
setlocal
chcp 65001 >nul
title Vataga
if not exist "%~dp0run.py" goto packed

set python="%~dp0python\python.exe" -I -X utf8
if exist "%~dp0python\python.exe" goto start

rem Each is tried, since Windows has a "python" that only opens its Store.
set python=py -3
call %python% -c "import tomllib" >nul 2>nul
if %errorlevel% equ 0 goto start
set python=python
call %python% -c "import tomllib" >nul 2>nul
if %errorlevel% equ 0 goto start

echo Ватаге нужен Python 3.11 или новее, а на этом компьютере его нет.
echo Скачайте его с https://www.python.org/downloads/ и установите, а затем снова запустите этот файл.
echo Или возьмите архив Ватаги для Windows: в нём уже есть всё нужное.
echo.
echo Vataga needs Python 3.11 or later, and this computer has none.
echo Get it at https://www.python.org/downloads/ and install it, then start this file again.
echo Or take Vataga's zip for Windows, which has all that it needs.
goto failed

:packed
echo Сначала распакуйте архив: щёлкните по нему правой кнопкой и выберите «Извлечь все».
echo Затем запустите этот файл из появившейся папки.
echo.
echo Unpack the zip first: right-click it and choose "Extract All".
echo Then start this file from the new folder.
goto failed

:start
call %python% "%~dp0run.py" %*
if %errorlevel% equ 0 exit /b 0
echo.
echo Ватага остановилась, причина указана выше. Ваши игры хранятся отдельно от программы.
echo Vataga has stopped, and the cause is above. Your games are kept apart from the program.

:failed
echo.
pause
exit /b 1
