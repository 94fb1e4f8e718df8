#pragma once

#include "fetch/Load.h"

#include <algorithm>

namespace cw {

/// 1 s, 2 s, 4 s and so on, up to about a minute.
inline Seconds backOffFor(int attempts)
{
    return Seconds(1 << std::clamp(attempts - 1, 0, 6));
}

inline bool isThrottling(const LoadResult &result)
{
    return result.status == 429 || result.status == 503;
}

/// Whether it is a fault that another try may not meet.
inline bool mayPass(const LoadResult &result)
{
    if (result.failure != LoadFailure::None)
        return result.failure != LoadFailure::TooLarge && result.failure != LoadFailure::Cancelled;
    return isThrottling(result) || result.status == 408 || (result.status >= 500 && result.status != 501);
}

} // namespace cw
