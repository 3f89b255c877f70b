#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace bw::document {

// Calls `work` with each index below `count`, on every core if there are enough to repay the threads.
template <class Work>
void inParallel(std::size_t count, const Work& work)
{
    constexpr std::size_t batch = 64;
    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t start = next.fetch_add(batch); start < count; start = next.fetch_add(batch)) {
            for (std::size_t index = start; index < std::min(count, start + batch); ++index)
                work(index);
        }
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count / batch))
        others.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace bw::document
