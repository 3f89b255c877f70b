#include "app/platform/process.h"

#include <cerrno>
#include <clocale>
#include <csignal>
#include <semaphore.h>
#include <thread>
#include <unistd.h>

namespace bw::platform {
namespace {

sem_t stopWanted;
std::atomic<int> stopSignal = 0;
std::atomic<std::atomic<bool>*> flagToSet = nullptr;

// Very few functions are safe in a signal handler, so this only wakes the waiting thread.
void handleStopSignal(int signal)
{
    const int savedError = errno;
    stopSignal = signal;
    if (std::atomic<bool>* cancelled = flagToSet; !cancelled || cancelled->exchange(true))
        sem_post(&stopWanted);
    errno = savedError;
}

} // namespace

void onStopRequest(void (*cleanUp)())
{
    sem_init(&stopWanted, 0, 0);
    std::thread([cleanUp] {
        while (sem_wait(&stopWanted) != 0) { }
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
    sem_post(&stopWanted);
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

bool isInputATerminal()
{
    return ::isatty(STDIN_FILENO) != 0;
}

bool isErrorOutputATerminal()
{
    return ::isatty(STDERR_FILENO) != 0;
}

} // namespace bw::platform
