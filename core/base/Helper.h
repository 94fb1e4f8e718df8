#pragma once

#include "base/Clock.h"
#include "base/Message.h"

#include <stop_token>

namespace cw {

/// What the program crawlwright-helper does for us: the work of libraries that may crash, hang or be slow to load.
enum class HelperService { Documents, Shares, Keychain };

/// In the order of the enumeration. Each is the program's one argument.
inline constexpr const char *helperServiceNames[] = {"documents", "shares", "keychain"};

struct HelperAnswer {
    enum class Failure { None, Missing, Crashed, Timeout, Cancelled };

    Failure failure = Failure::None;
    Message message;
};

/// Blocks until an idle helper, or else a new one, has answered. One that fails is ended. Thread-safe.
HelperAnswer askHelper(HelperService service, const Message &request, Seconds timeLimit,
                       const std::stop_token &stopToken = {});

inline constexpr const char *helperIsMissing = "crawlwright-helper is missing";

} // namespace cw
