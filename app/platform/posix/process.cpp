#include "app/platform/process.h"

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <fcntl.h>
#include <thread>
#include <tuple>
#include <unistd.h>

namespace bw::platform {
namespace {

std::array<int, 2> stopPipe{-1, -1};
std::atomic<int> stopSignal = 0;
std::atomic<std::atomic<bool>*> flagToSet = nullptr;

void wakeStoppingThread()
{
    std::ignore = ::write(stopPipe[1], "", 1);
}

// Very few functions are safe in a signal handler, so this only wakes the waiting thread.
void handleStopSignal(int signal)
{
    const int savedError = errno;
    stopSignal = signal;
    if (std::atomic<bool>* cancelled = flagToSet; !cancelled || cancelled->exchange(true))
        wakeStoppingThread();
    errno = savedError;
}

} // namespace

void onStopRequest(void (*cleanUp)())
{
    if (::pipe(stopPipe.data()) != 0)
        return;
    for (const int end : stopPipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    std::thread([cleanUp] {
        for (char wanted = 0; ::read(stopPipe[0], &wanted, 1) < 0 && errno == EINTR;) { }
        cleanUp();
        std::signal(stopSignal, SIG_DFL);
        std::raise(stopSignal);
    }).detach();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // A signal that `nohup` or the shell has set to be ignored stays ignored.
        if (std::signal(signal, handleStopSignal) == SIG_IGN)
            std::signal(signal, SIG_IGN);
    }
}

void cancelOnStopRequest(std::atomic<bool>* cancelled)
{
    flagToSet = cancelled;
}

void stopIfRequested()
{
    if (stopSignal == 0)
        return;
    wakeStoppingThread();
    while (true)
        ::pause();
}

void reportFileSizeLimitAsError()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

void useDecimalPoint()
{
    std::setlocale(LC_NUMERIC, "C");
}

void setUpConsole() { }

bool isInputATerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

bool isErrorOutputATerminal()
{
    return ::isatty(STDERR_FILENO) != 0;
}

bool hasErrorOutput()
{
    return true;
}

} // namespace bw::platform
