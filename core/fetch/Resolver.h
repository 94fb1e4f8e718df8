#pragma once

#include "url/IpAddress.h"

#include <functional>
#include <memory>
#include <vector>

namespace cw {

struct Lookup {
    std::vector<IpAddress> addresses; ///< In the order to try them. Empty on failure.
    std::string error;
};

/// Asks the system, and blocks until it answers.
Lookup lookUpInSystem(const std::string &host);

/// Looks up names on a bounded number of threads. Destroying it does not wait for a slow lookup.
class Resolver
{
public:
    using LookUp = std::function<Lookup(const std::string &host)>;

    explicit Resolver(LookUp lookUp);
    ~Resolver();

    /// `done` runs on another thread, and never after the resolver's destruction.
    void resolve(std::string host, std::function<void(Lookup)> done);

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

} // namespace cw
