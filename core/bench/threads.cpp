#include "core/bench/threads.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace galloper {

int threadsFor(int wanted, std::int64_t jobs) {
    const int cores =
        wanted > 0 ? wanted : static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return static_cast<int>(std::clamp<std::int64_t>(jobs, 1, cores));
}

void onThreads(int threads, const std::function<void(int)>& work) {
    // Each future waits for its thread as it goes. std::jthread would too, but macOS has only lately had it.
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.push_back(std::async(std::launch::async, work, thread));
    work(0);
    for (std::future<void>& helper : helpers)
        helper.get();
}

} // namespace galloper
