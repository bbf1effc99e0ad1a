#pragma once

#include <cstdint>
#include <functional>

namespace galloper {

/// How many threads to use for some jobs. 0 wanted means one for each core.
int threadsFor(int wanted, std::int64_t jobs);
/// Gives each thread its number, and waits for them all. Thread 0 is the caller's own.
void onThreads(int threads, const std::function<void(int)>& work);

} // namespace galloper
