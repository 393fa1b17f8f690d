@echo off
rem Starts Paddlestar on a double click. uv fetches the Python that .python-versions names.
rem The texts are here, since there is no Python yet, and in ASCII, which every console shows.
setlocal
pushd "%~dp0"
if not exist pyproject.toml goto not_unpacked

rem A window that opened before uv was installed does not have this folder in its PATH.
set "UV_INSTALL_DIR=%USERPROFILE%\.local\bin"
set "uv_program=uv"
uv --version >nul 2>&1
if not errorlevel 1 goto run
set "uv_program=%UV_INSTALL_DIR%\uv.exe"
if exist "%uv_program%" goto run

echo Paddlestar needs the program uv, which fetches Python. Install uv from astral.sh? (y/n)
echo Paddlestar tarvitsee ohjelman uv, joka hakee Pythonin. Asennetaanko uv osoitteesta astral.sh? (k/e)
echo Paddlestar startas med programmet uv, som saknas. Vill du installera det via astral.sh? (j/n)
set "answer=n"
set /p "answer=> "
for %%y in (y k j) do if /i "%answer:~0,1%"=="%%y" goto install
goto no_uv

:install
powershell -NoProfile -ExecutionPolicy Bypass -Command "irm https://astral.sh/uv/install.ps1 | iex"
if not exist "%uv_program%" goto no_uv

:run
rem uv's usual hard links fail in a folder that OneDrive keeps.
set "UV_LINK_MODE=copy"
"%uv_program%" run paddlestar %*
if not "%errorlevel%"=="0" goto failed
popd
exit /b 0

:not_unpacked
echo Unpack the whole ZIP file first, and start Paddlestar from the unpacked folder.
echo Pura ensin koko ZIP-tiedosto ja avaa Paddlestar puretusta kansiosta.
echo Packa upp hela ZIP-filen och starta Paddlestar i den uppackade mappen.
goto failed

:no_uv
echo uv was not installed. To install it yourself, see https://docs.astral.sh/uv/
echo Ohjelmaa uv ei asennettu. Asennusohjeet ovat osoitteessa https://docs.astral.sh/uv/
echo uv installerades inte. Anvisningar finns hos https://docs.astral.sh/uv/

:failed
rem The window would close before anyone could read it.
pause
popd
exit /b 1
