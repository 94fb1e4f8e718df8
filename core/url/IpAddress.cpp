#include "url/IpAddress.h"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

namespace cw {

namespace {

struct Block {
    uint32_t prefix;
    int bits;

    bool contains(uint32_t word) const { return (word ^ prefix) >> (32 - bits) == 0; }
};

constexpr Block privateV4Blocks[] = {
    {0x00000000, 8},  // this network
    {0x0a000000, 8},  // private
    {0x64400000, 10}, // carrier-grade NAT
    {0xa9fe0000, 16}, // link-local
    {0xac100000, 12}, // private
    {0xc0000000, 24}, // protocol assignments
    {0xc0000200, 24}, // documentation
    {0xc0586300, 24}, // 6to4 relays
    {0xc0a80000, 16}, // private
    {0xc6120000, 15}, // benchmarking
    {0xc6336400, 24}, // documentation
    {0xcb007100, 24}, // documentation
    {0xe0000000, 3},  // multicast, reserved, broadcast
};

constexpr Block globalV6{0x20000000, 3};
constexpr Block sixToFour{0x20020000, 16};
constexpr uint32_t nat64 = 0x0064ff9b;
constexpr Block privateV6Blocks[] = {
    {0x20010000, 23}, // protocol assignments, Teredo among them
    {0x20010db8, 32}, // documentation
    {0x3fff0000, 20}, // documentation
};

template <size_t count>
AddressClass classifyAgainst(const Block (&privateBlocks)[count], uint32_t word)
{
    const bool listed = std::ranges::any_of(privateBlocks, [word](const Block &block) { return block.contains(word); });
    return listed ? AddressClass::Private : AddressClass::Public;
}

AddressClass classifyV4(uint32_t address)
{
    return address >> 24 == 127 ? AddressClass::Loopback : classifyAgainst(privateV4Blocks, address);
}

// Behind a translator, 127.0.0.1 is the translator's loopback, not ours.
AddressClass classifyTranslated(uint32_t address)
{
    return classifyV4(address) == AddressClass::Public ? AddressClass::Public : AddressClass::Private;
}

} // namespace

IpAddress IpAddress::fromV4(uint32_t address)
{
    IpAddress result;
    result.m_isV4 = true;
    for (size_t i = 0; i < 4; ++i)
        result.m_bytes[i] = uint8_t(address >> (24 - 8 * i));
    return result;
}

std::optional<IpAddress> IpAddress::parse(std::string_view text)
{
    const bool bracketed = text.starts_with('[') && text.ends_with(']');
    const std::string bare(bracketed ? text.substr(1, text.size() - 2) : text);
    IpAddress result;
    result.m_isV4 = !bracketed && !bare.contains(':');
    if (bare.contains('\0') || inet_pton(result.m_isV4 ? AF_INET : AF_INET6, bare.c_str(), result.m_bytes.data()) != 1)
        return std::nullopt;
    return result;
}

uint32_t IpAddress::wordAt(size_t offset) const
{
    uint32_t word = 0;
    for (size_t i = offset; i < offset + 4; ++i)
        word = word << 8 | m_bytes[i];
    return word;
}

std::string IpAddress::toHost() const
{
    if (m_isV4) {
        char text[sizeof "255.255.255.255."];
        char *end = text;
        for (size_t i = 0; i < 4; ++i) {
            end = std::to_chars(end, end + 3, m_bytes[i]).ptr;
            *end++ = '.';
        }
        return {text, end - 1};
    }

    // inet_ntop writes embedded IPv4 addresses with dots, which the URL Standard does not.
    const auto piece = [this](size_t index) { return m_bytes[2 * index] << 8 | m_bytes[2 * index + 1]; };
    size_t gapStart = 8;
    size_t gapLength = 1;
    for (size_t i = 0, run = 0; i < 8; ++i) {
        run = piece(i) == 0 ? run + 1 : 0;
        if (run > gapLength) {
            gapLength = run;
            gapStart = i + 1 - run;
        }
    }
    std::string host = "[";
    for (size_t i = 0; i < 8; ++i) {
        if (i == gapStart) {
            host += i == 0 ? "::" : ":";
            i += gapLength - 1;
            continue;
        }
        char hex[4];
        host.append(hex, std::to_chars(hex, hex + sizeof hex, piece(i), 16).ptr);
        if (i < 7)
            host += ':';
    }
    return host + ']';
}

std::string IpAddress::toText() const
{
    const std::string host = toHost();
    return m_isV4 ? host : host.substr(1, host.size() - 2);
}

AddressClass IpAddress::classify() const
{
    const uint32_t first = wordAt(0);
    if (m_isV4)
        return classifyV4(first);
    if (first == 0 && wordAt(4) == 0) {
        if (wordAt(8) == 0xffff)
            return classifyV4(wordAt(12));
        return wordAt(8) == 0 && wordAt(12) == 1 ? AddressClass::Loopback : AddressClass::Private;
    }
    if (first == nat64 && wordAt(4) == 0 && wordAt(8) == 0)
        return classifyTranslated(wordAt(12));
    if (sixToFour.contains(first))
        return classifyTranslated(wordAt(2));
    return globalV6.contains(first) ? classifyAgainst(privateV6Blocks, first) : AddressClass::Private;
}

} // namespace cw
