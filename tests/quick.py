"""`vataga`, less the second that hashing a password takes by design."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from vataga.cli import main

if __name__ == "__main__":
    PBKDF2PasswordHasher.iterations = 1
    main()
