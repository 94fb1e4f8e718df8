#pragma once

#include "parse/LinkList.h"
#include "text/Charset.h"
#include "url/Url.h"

namespace cw {

/// Gathers links as a page spells them and resolves them at its end, because <base> also governs the links before it.
class LinkCollector
{
public:
    LinkCollector(const Url &pageUrl, const Charset &charset);

    /// Only the first call counts.
    void setBase(std::string_view href);
    /// The link's URL is a decoded attribute value.
    void add(Link link);

    /// Nothing if it is not the address of anything: unparsable, or a script or inline data.
    std::optional<std::string> resolve(std::string_view href) const;
    /// The packed, resolved links. A list for which describeExcess() finds something is of no other use.
    std::string take();

private:
    Url m_base;
    bool m_hasBase = false;
    Url::QueryEncoder m_encodeQuery;
    LinkListBuilder m_unresolved;
    std::string m_joined;
};

} // namespace cw
