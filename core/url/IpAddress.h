#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

namespace cw {

enum class AddressClass {
    Public,   ///< Globally routable.
    Loopback, ///< This machine.
    Private,  ///< Everything else: private, link-local, multicast, reserved.
};

class IpAddress
{
public:
    using Bytes = std::array<uint8_t, 16>;

    static IpAddress fromV4(uint32_t address);
    /// Dotted IPv4, or IPv6 with or without brackets.
    static std::optional<IpAddress> parse(std::string_view text);

    bool isV4() const { return m_isV4; }
    std::string toText() const;
    /// As it stands in a URL: IPv6 is compressed and in brackets.
    std::string toHost() const;
    /// By the IANA special-purpose registries. An IPv6 address that carries an IPv4 one is no more public than that.
    AddressClass classify() const;

    bool operator==(const IpAddress &) const = default;
    bool operator<(const IpAddress &other) const
    {
        return std::tie(m_isV4, m_bytes) < std::tie(other.m_isV4, other.m_bytes);
    }

private:
    uint32_t wordAt(size_t offset) const;

    Bytes m_bytes{};
    bool m_isV4 = false;
};

} // namespace cw
