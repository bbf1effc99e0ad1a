#include "core/bench/threads.h"

#include <algorithm>
#include <thread>
#include <vector>

namespace galloper {

int threadsFor(int wanted, std::int64_t jobs) {
    const int cores =
        wanted > 0 ? wanted : static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return static_cast<int>(std::clamp<std::int64_t>(jobs, 1, cores));
}

void onThreads(int threads, const std::function<void(int)>& work) {
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads; ++thread)
        helpers.emplace_back(work, thread);
    work(0);
}

} // namespace galloper
