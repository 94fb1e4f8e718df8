#pragma once

namespace cw {

/// With few cores, the window must not wait for the engine, nor a response for the writer, nor the engine's
/// single threads for those that are many.
enum class ThreadPriority { Network = 2, Engine = 5, Pool = 12 };

/// For the calling thread, once.
void lowerThreadPriority(ThreadPriority priority);

} // namespace cw
