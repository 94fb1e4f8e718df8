#include "parse/LinkList.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"
#include "base/Hash.h"

#include <algorithm>

// Each link is one line: a letter for kind and flags, the URL, a tab, the text. Neither a URL nor collapsed text can
// hold a tab or a line break.

namespace cw {

namespace {

constexpr char firstTag = '@';
constexpr int kindMask = 7;
constexpr int nofollowBit = 8;
constexpr int ignoredBit = 16;
constexpr int actionBit = 32;

char tagOf(const Link &link)
{
    return char(firstTag | int(link.kind) | (link.nofollow ? nofollowBit : 0) |
                (link.isInIgnoredPart ? ignoredBit : 0) | (link.isAction ? actionBit : 0));
}

/// Lower is followed under more profiles, or at less depth.
int reluctance(char tag)
{
    switch (LinkKind(tag & kindMask)) {
    case LinkKind::Redirect:
    case LinkKind::Sitemap:
    case LinkKind::Canonical: return 0;
    case LinkKind::Refresh: return 1;
    case LinkKind::Anchor: return (tag & nofollowBit) ? 4 : 2;
    case LinkKind::Frame: return 3;
    case LinkKind::Media: return 5;
    case LinkKind::Resource: break;
    }
    return 6;
}

} // namespace

const char *nameOf(LinkKind kind)
{
    constexpr const char *names[] = {"anchor",    "frame",   "media",    "resource",
                                     "canonical", "refresh", "redirect", "sitemap"};
    return names[size_t(kind)];
}

void LinkListBuilder::add(const Link &link)
{
    if (isOverfull())
        return;
    if (2 * m_count >= m_slots.size())
        grow();
    const char tag = tagOf(link);
    uint32_t &slot = slotFor(link.url);
    if (slot != 0) {
        char &known = m_packed[slot - 1];
        const char readier = reluctance(tag) < reluctance(known) ? tag : known;
        known = char((readier & ~ignoredBit) | (known & tag & ignoredBit) | ((known | tag) & actionBit));
        return;
    }
    m_packed += tag;
    slot = uint32_t(m_packed.size());
    ++m_count;
    (m_packed += link.url) += '\t';
    if (!link.text.empty())
        m_packed += link.text;
    m_packed += '\n';
}

uint32_t &LinkListBuilder::slotFor(std::string_view url)
{
    const size_t mask = m_slots.size() - 1;
    for (size_t index = hash64(url) & mask;; index = (index + 1) & mask) {
        uint32_t &slot = m_slots[index];
        const std::string_view stored = std::string_view(m_packed).substr(slot);
        if (slot == 0 || (stored.starts_with(url) && stored[url.size()] == '\t'))
            return slot;
    }
}

void LinkListBuilder::grow()
{
    constexpr size_t usualBytesPerSlot = 16;
    m_slots.assign(std::max<size_t>(512, 4 * m_slots.size()), 0);
    m_packed.reserve(usualBytesPerSlot * m_slots.size());
    LinkListReader reader(m_packed);
    while (const auto link = reader.next())
        slotFor(link->url) = uint32_t(link->url.data() - m_packed.data());
}

std::optional<Link> LinkListReader::next()
{
    if (m_rest.empty() || m_rest.front() == '\n')
        return std::nullopt;
    const char tag = m_rest.front();
    const size_t urlEnd = block::findOneOf<'\t', '\n'>(m_rest, 1);
    const size_t end = block::findOneOf<'\n'>(m_rest, urlEnd);
    const std::string_view url = m_rest.substr(1, urlEnd - 1);
    const std::string_view text = m_rest.substr(0, end).substr(std::min(urlEnd + 1, end));
    m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
    return Link{url,  LinkKind(tag & kindMask), (tag & nofollowBit) != 0,
                text, (tag & ignoredBit) != 0,  (tag & actionBit) != 0};
}

std::optional<std::string> describeExcess(std::string_view packed)
{
    if (packed.size() > mostLinkBytes)
        return "together they are longer than " + std::to_string(mostLinkBytes >> 20) + " MiB";
    if (packed.size() > mostLinks && size_t(std::ranges::count(packed, '\n')) > mostLinks)
        return "more than " + std::to_string(mostLinks);
    return std::nullopt;
}

bool hasLostMostLinks(std::string_view before, std::string_view now)
{
    const auto anchorsIn = [](std::string_view packed) {
        int count = 0;
        LinkListReader links(packed);
        while (const auto link = links.next())
            count += link->kind == LinkKind::Anchor;
        return count;
    };
    return 2 * anchorsIn(now) < anchorsIn(before);
}

} // namespace cw
