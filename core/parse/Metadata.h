#pragma once

#include "parse/HtmlTokenizer.h"
#include "parse/LinkCollector.h"
#include "parse/Page.h"

namespace cw {

/// Reads the tags that say something about the page, not in it: html, meta, link and time.
class MetadataReader
{
public:
    MetadataReader(const HtmlTokenizer &tag, const ParseOptions &options, Page &page, LinkCollector &links)
        : m_tag(tag), m_options(options), m_page(page), m_links(links)
    {
    }

    void readHtml();
    void readMeta();
    void readLink();
    void readTime();
    /// After the last tag.
    void finish();

private:
    std::string attributeLine(std::string_view name);

    const HtmlTokenizer &m_tag;
    const ParseOptions &m_options;
    Page &m_page;
    LinkCollector &m_links;
    std::string m_decoded;
    std::string m_socialDescription;
    std::string m_metaDate;
    std::string m_firstTime;
    std::optional<std::string> m_canonical;
};

} // namespace cw
