#include "parse/LinkCollector.h"

#include "base/Ascii.h"
#include "base/ByteBlock.h"

#include <utility>

namespace cw {

LinkCollector::LinkCollector(const Url &pageUrl, const Charset &charset) : m_base(pageUrl)
{
    if (!charset.isUtf8())
        m_encodeQuery = [charset](std::string_view query) { return charset.encodeQuery(query); };
}

void LinkCollector::setBase(std::string_view href)
{
    if (std::exchange(m_hasBase, true))
        return;
    auto base = Url::parse(href, &m_base, m_encodeQuery);
    // Every link would copy a longer one.
    if (base && base->href().size() <= longestUrl && base->scheme() != "data" && base->scheme() != "javascript")
        m_base = std::move(*base);
}

void LinkCollector::add(Link link)
{
    // Most links of a page differ only in their fragment, so they merge here and are resolved once.
    // The '#' stays, so that a space before it is not taken for padding.
    const size_t special = block::findOneOf<'#', '\n', '\t'>(link.url);
    if (special < link.url.size() && link.url[special] != '#') {
        m_joined = link.url;
        std::erase_if(m_joined, [](char byte) { return byte == '\n' || byte == '\t'; });
        link.url = m_joined;
        return add(link);
    }
    link.url = link.url.substr(0, special + 1);
    if (!link.url.starts_with("data:"))
        m_unresolved.add(link);
}

std::optional<std::string> LinkCollector::resolve(std::string_view href) const
{
    auto url = Url::parse(href, &m_base, m_encodeQuery);
    if (!url || (!url->isHttp() && ascii::hasWord("javascript data blob about", url->scheme())))
        return std::nullopt;
    return std::move(*url).locator();
}

std::string LinkCollector::take()
{
    // The page will be refused, so nothing needs resolving.
    if (m_unresolved.isOverfull())
        return m_unresolved.take();
    const std::string unresolved = m_unresolved.take();
    LinkListBuilder resolved;
    LinkListReader reader(unresolved);
    for (auto link = reader.next(); link && !resolved.isOverfull(); link = reader.next()) {
        if (const auto locator = resolve(link->url))
            resolved.add({*locator, link->kind, link->nofollow, link->text, link->isInIgnoredPart, link->isAction});
    }
    return resolved.take();
}

} // namespace cw
