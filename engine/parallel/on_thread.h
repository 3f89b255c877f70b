#pragma once

#include <future>

namespace bw::parallel {

// Like std::async on a new thread. That thread waits until it has been started in full, because GCC 15 for Windows
// loses the handle of one that ends sooner, and then fails to join it.
template <class Work>
auto onThread(Work work)
{
    std::promise<void> started;
    auto result = std::async(std::launch::async, [work = std::move(work), start = started.get_future()] {
        start.wait();
        return work();
    });
    started.set_value();
    return result;
}

} // namespace bw::parallel
