#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

namespace bw::lab {

// A long piece of work, as another thread may watch and stop it.
struct Effort {
    int threads = 0; // 0 uses every core. No result depends on it.
    std::atomic<bool> cancelled = false;
    std::atomic<std::int64_t> done = 0; // In battles.
    std::atomic<std::int64_t> expected = 0;

    // From 0 to 1.
    double share() const;
};

// Calls `work` once on each of up to `most` threads, with its number. This one is 0. `wanted` 0 uses every core.
void onThreads(int wanted, std::int64_t most, const std::function<void(int)>& work);

// Calls `work` with each number below `count`, in no set order, until the effort is cancelled.
void inParallel(int count, const Effort& effort, const std::function<void(int)>& work);

} // namespace bw::lab
