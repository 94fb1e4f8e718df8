#pragma once

#include "base/Result.h"
#include "url/IpAddress.h"

namespace cw {

/// Where a server listens.
struct Endpoint {
    IpAddress address = IpAddress::fromV4(0x7f000001);
    uint16_t port = 0;

    /// PORT, or ADDRESS:PORT.
    static Result<Endpoint> parse(const QString &text);
    QString toText() const;

    bool operator==(const Endpoint &) const = default;
};

} // namespace cw
