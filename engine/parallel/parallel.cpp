#include "engine/parallel/parallel.h"

#include "engine/parallel/on_thread.h"

#include <thread>
#include <vector>

namespace bw::parallel {

void parallelFor(std::int64_t count, const LoopOptions& options, const std::function<void(Worker&)>& work)
{
    const std::int64_t batches = (count + options.batchSize - 1) / options.batchSize;
    const std::int64_t threads =
        std::min<std::int64_t>(options.threads > 0 ? options.threads : std::thread::hardware_concurrency(), batches);
    std::atomic<std::int64_t> taken = 0;
    const auto run = [&] {
        Worker worker(taken, count, options);
        work(worker);
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < threads; ++thread)
        others.push_back(onThread(run));
    run();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace bw::parallel
