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

void inParallel(int count, const Effort& effort, const std::function<void(int)>& work)
{
    std::atomic<int> taken = 0;
    const auto takeTurns = [&] {
        for (int index = taken++; index < count && !effort.cancelled; index = taken++)
            work(index);
    };
    const int wanted = effort.threads > 0 ? effort.threads : static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::thread> others;
    for (int thread = 1; thread < std::min(wanted, count); ++thread)
        others.emplace_back(takeTurns);
    takeTurns();
    for (std::thread& other : others)
        other.join();
}

} // namespace bw::lab
