#include "app/platform/process.h"

#include <windows.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <tuple>

namespace bw::platform {
namespace {

void (*cleanUpBeforeStop)() = nullptr;
std::atomic<bool> isStopWanted = false;
std::atomic<std::atomic<bool>*> flagToSet = nullptr;
// The console outlives the program, and belongs to whoever started it.
UINT formerCodePage = 0;

void restoreConsole()
{
    if (formerCodePage != 0)
        SetConsoleOutputCP(formerCodePage);
}

[[noreturn]] void cleanUpAndStop()
{
    if (cleanUpBeforeStop)
        cleanUpBeforeStop();
    restoreConsole();
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

// Windows calls this on a thread of its own. A closing console ends the program whatever it answers.
BOOL WINAPI handleStopRequest(DWORD request)
{
    isStopWanted = true;
    std::atomic<bool>* cancelled = flagToSet;
    if ((request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) || !cancelled || cancelled->exchange(true))
        cleanUpAndStop();
    return TRUE;
}

bool isOpen(DWORD stream)
{
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

// _isatty would also say yes to NUL.
bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

} // namespace

void onStopRequest(void (*cleanUp)())
{
    cleanUpBeforeStop = cleanUp;
    SetConsoleCtrlHandler(handleStopRequest, TRUE);
}

void cancelOnStopRequest(std::atomic<bool>* cancelled)
{
    flagToSet = cancelled;
}

void stopIfRequested()
{
    if (isStopWanted)
        cleanUpAndStop();
}

// Windows has no such limit.
void reportFileSizeLimitAsError() { }

void useDecimalPoint()
{
    std::setlocale(LC_NUMERIC, "C");
}

void setUpConsole()
{
    if (const bool hasOutput = isOpen(STD_OUTPUT_HANDLE);
        !isOpen(STD_ERROR_HANDLE) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        std::ignore = std::freopen("CONOUT$", "w", stderr);
        if (!hasOutput)
            std::ignore = std::freopen("CONOUT$", "w", stdout);
    }
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) >= 0)
            std::ignore = _setmode(_fileno(stream), _O_BINARY);
    }
    formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit(restoreConsole);
    // The progress bar clears its line with an escape sequence.
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode))
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isInputATerminal()
{
    return isConsole(STD_INPUT_HANDLE);
}

bool isErrorOutputATerminal()
{
    return isConsole(STD_ERROR_HANDLE);
}

bool hasErrorOutput()
{
    return isOpen(STD_ERROR_HANDLE);
}

} // namespace bw::platform
