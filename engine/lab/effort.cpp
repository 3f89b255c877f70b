#include "engine/lab/effort.h"

#include <algorithm>
#include <thread>
#include <vector>

namespace bw::lab {

double Effort::share() const
{
    const std::int64_t whole = expected;
    return whole <= 0 ? 0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(whole));
}

void onThreads(int wanted, std::int64_t most, const std::function<void(int)>& work)
{
    const std::int64_t count = std::min<std::int64_t>(wanted > 0 ? wanted : std::thread::hardware_concurrency(), most);
    std::vector<std::thread> others;
    for (int thread = 1; thread < count; ++thread)
        others.emplace_back(work, thread);
    work(0);
    for (std::thread& other : others)
        other.join();
}

void inParallel(int count, const Effort& effort, const std::function<void(int)>& work)
{
    std::atomic<int> taken = 0;
    onThreads(effort.threads, count, [&](int) {
        for (int index = taken++; index < count && !effort.cancelled; index = taken++)
            work(index);
    });
}

} // namespace bw::lab
