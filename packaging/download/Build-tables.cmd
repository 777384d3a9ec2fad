@echo off
rem Builds endgame tables in the folder @TABLES@, beside @NAME@.dll.
setlocal
rem This file is saved in the code page that the console has in its language.
set code_page=437
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set own_page=%%p
chcp %code_page% >nul <nul
set LC_ALL=@LANGUAGE@
set status=1
pushd "%~dp0..\.."
set builder=extras\ganymede-tables64.exe
set is_narrow=
if "%PROCESSOR_ARCHITECTURE%%PROCESSOR_ARCHITEW6432%"=="x86" set is_narrow=yes
if defined is_narrow set builder=extras\ganymede-tables.exe
if not exist %builder% goto unpack

echo Endings of up to five pieces are built in. Which tables do you want?
echo.
echo   1  Six pieces: under 100 MB, a few minutes
echo   2  The same, with the way to each win: about 300 MB, ten minutes or more
echo   3  Seven pieces: about 700 MB, an hour or more, 4 GB of free memory
echo.
echo You can close this window at any time. The next run goes on from there.
echo Type 1, 2 or 3, and press Enter.
set answer=
set /p answer=
rem What is typed is only compared, and never run.
setlocal EnableDelayedExpansion
set flags=
if "!answer!"=="1" set flags=--pieces 6
if "!answer!"=="2" set flags=--pieces 6 --distances
if "!answer!"=="3" set flags=--pieces 7
endlocal & set flags=%flags%
if not defined flags goto unclear
if defined is_narrow if "%flags%"=="--pieces 7" goto narrow

%builder% build %flags% --variant @GAME@
if not "%errorlevel%"=="0" goto end
set status=0
echo.
echo Done. If you have copied @NAME@.dll elsewhere, move this folder beside it:
echo:"%CD%\@TABLES@"
goto end

:unpack
echo The program that builds the tables is missing.
echo Unpack the whole zip, and run this file where it then lies.
goto end
:narrow
echo Seven pieces need 64-bit Windows.
goto end
:unclear
echo That is not one of the numbers, so nothing was built.
:end
pause
popd
if defined own_page chcp %own_page% >nul <nul
exit /b %status%
