#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cw {

/// The numbers are stored in workspaces.
enum class LinkKind : uint8_t {
    Anchor = 0,
    Frame = 1,
    Media = 2,
    Resource = 3,
    Canonical = 4,
    Refresh = 5,
    Redirect = 6,
    Sitemap = 7,
};

const char *nameOf(LinkKind kind);

struct Link {
    std::string_view url; ///< A Url::locator().
    LinkKind kind = LinkKind::Anchor;
    bool nofollow = false;
    std::string_view text;
    bool isInIgnoredPart = false;
    /// Its text or attributes say that requesting it changes something. See ParseOptions::marksActions.
    bool isAction = false;
};

inline constexpr size_t mostLinks = 500'000;
inline constexpr size_t mostLinkBytes = size_t(64) << 20;

/// Packs a page's links into one string, in the order found. Repeats merge into the one that is most readily followed.
class LinkListBuilder
{
public:
    void add(const Link &link);
    std::string take() { return std::move(m_packed); }
    /// Whether it is past one of the limits. It then takes no more links.
    bool isOverfull() const { return m_count > mostLinks || m_packed.size() > mostLinkBytes; }

private:
    uint32_t &slotFor(std::string_view url);
    void grow();

    std::string m_packed;
    std::vector<uint32_t> m_slots; ///< A hash table of offsets into m_packed, each plus one.
    size_t m_count = 0;
};

/// Reads what LinkListBuilder packed. The links point into that string.
class LinkListReader
{
public:
    explicit LinkListReader(std::string_view packed) : m_rest(packed) {}

    std::optional<Link> next();

private:
    std::string_view m_rest;
};

/// Which of the limits a packed list is past; nothing if it is whole.
std::optional<std::string> describeExcess(std::string_view packed);

/// Of two packed lists: whether the newer has fewer than half as many anchors.
bool hasLostMostLinks(std::string_view before, std::string_view now);

} // namespace cw
