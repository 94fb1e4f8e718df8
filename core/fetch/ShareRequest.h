#pragma once

#include "base/Message.h"
#include "fetch/Load.h"

#include <stop_token>

namespace cw {

/// A load from an smb share. The helper process does it, because libsmbclient blocks and is not thread-safe.
struct ShareRequest {
    LoadJob job;
    std::string user;
    std::string password;

    /// Blocks.
    LoadResult send(const std::stop_token &stopToken) const;

    // For the helper.
    static ShareRequest from(Message message);
    static Message answerWith(const LoadResult &result);
};

} // namespace cw
