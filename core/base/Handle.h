#pragma once

#include <memory>

namespace cw {

template <auto release>
struct Releaser {
    template <typename T>
    void operator()(T *handle) const
    {
        release(handle);
    }
};

/// Owns a C library's handle.
template <typename T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

} // namespace cw
