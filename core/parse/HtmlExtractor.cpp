#include "parse/HtmlExtractor.h"

#include "base/Ascii.h"
#include "parse/ActionLinks.h"
#include "parse/HtmlElements.h"
#include "parse/Metadata.h"
#include "parse/Regions.h"

#include <memory>
#include <utility>

namespace cw {

namespace {

using Token = HtmlTokenizer::Token;

/// One candidate for the page's text, with the headings in it.
class Stream
{
public:
    TextBuilder text;

    void openHeading(int level)
    {
        closeHeading();
        m_headingLevel = level;
        m_headingStart = text.size();
    }

    void closeHeading()
    {
        text.breakLine();
        if (const int level = std::exchange(m_headingLevel, 0))
            m_headings.append(1, Page::headingMark(level)).append(text.lineFrom(m_headingStart)).append(1, '\n');
    }

    void moveTo(Page &page)
    {
        closeHeading();
        page.headings = std::move(m_headings);
        page.text = text.take();
    }

private:
    std::string m_headings;
    int m_headingLevel = 0;
    size_t m_headingStart = 0;
};

class Extractor
{
public:
    Extractor(const HtmlSource &source, const ParseOptions &options)
        : m_options(options), m_isXml(source.isXml), m_tokenizer(source.utf8), m_links(source.url, source.charset)
    {
        setForeignDepth(0);
        if (Regions::areNeeded(options))
            m_regions = std::make_unique<Regions>(options);
    }

    Page run()
    {
        for (Token token = nextToken(); token != Token::End; token = nextToken()) {
            if (token == Token::Text) {
                addText();
                continue;
            }
            const Element &element = elementNamed(m_tokenizer.tagName());
            // Most tags matter only to the text, or not at all.
            if (element.role <= (wantsText() ? ElementRole::Inline : ElementRole::Block) && !element.content &&
                !m_regions)
                continue;
            if (token == Token::StartTag)
                open(element);
            else
                close(element.role);
        }
        closeAnchor();
        m_metadata.finish();
        (m_main.text.size() > 0 ? m_main : m_articles.text.size() > 0 ? m_articles : m_body).moveTo(m_page);
        if (m_regions)
            m_page.terms = m_regions->takeTerms();
        m_page.links = m_links.take();
        return std::move(m_page);
    }

private:
    struct OpenAnchor {
        std::string href;
        bool nofollow;
        bool isInIgnoredPart;
        bool isAction;
        TextBuilder text;
        /// Of an image in it. It stands in if there is no text.
        std::string label;
    };

    bool wantsText() const { return m_options.text || m_anchor; }
    Token nextToken()
    {
        if (!wantsText() && !m_regions)
            m_tokenizer.skipTowards(tagsThatMatterWithoutText());
        return m_tokenizer.next();
    }
    std::string_view decodedText() { return decodeSource(m_tokenizer.text(), m_tokenizer.textContext(), m_decoded); }
    bool isIgnored() const { return m_regions && m_regions->isIgnored(); }

    /// Where text at this place belongs; null if nowhere.
    Stream *stream()
    {
        if (!m_options.text || isIgnored())
            return nullptr;
        if (!m_options.mainTextOnly)
            return &m_body;
        return m_regions->isInMain()      ? &m_main
               : m_regions->isInArticle() ? &m_articles
               : m_regions->isInMargin()  ? nullptr
                                          : &m_body;
    }

    void addText()
    {
        if (m_inertDepth == 0 && wantsText())
            append(decodedText());
    }

    void append(std::string_view text)
    {
        if (Stream *target = stream())
            target->text.append(text);
        if (m_anchor)
            m_anchor->text.append(text);
        if (m_regions)
            m_regions->addText(text);
    }

    void breakLine()
    {
        m_body.text.breakLine();
        if (m_regions || m_anchor) {
            m_main.text.breakLine();
            m_articles.text.breakLine();
            append(" ");
        }
    }

    void open(const Element &element)
    {
        const bool isEmpty = m_tokenizer.isSelfClosing() && (m_isXml || m_foreignDepth > 0);
        if (m_regions)
            m_regions->open(m_tokenizer, isEmpty);
        if (element.role == ElementRole::Inline)
            return;
        if (element.role == ElementRole::Template) {
            // A declarative shadow root is shown; other templates are not part of the page.
            if (!isEmpty && (m_inertDepth > 0 || !m_tokenizer.attribute("shadowrootmode")))
                ++m_inertDepth;
        } else if (element.role == ElementRole::Foreign) {
            setForeignDepth(m_foreignDepth + (m_tokenizer.isSelfClosing() ? 0 : 1));
        } else if (m_inertDepth == 0) {
            readTag(element.role);
        }
        if (element.content && !isEmpty)
            readContent(element.role, *element.content);
    }

    void close(ElementRole role)
    {
        switch (role) {
        case ElementRole::Anchor: closeAnchor(); break;
        case ElementRole::Block: breakLine(); break;
        case ElementRole::Foreign: setForeignDepth(std::max(m_foreignDepth - 1, 0)); break;
        case ElementRole::Template: m_inertDepth = std::max(m_inertDepth - 1, 0); break;
        case ElementRole::Heading:
            for (Stream *each : {&m_body, &m_main, &m_articles})
                each->closeHeading();
            breakLine();
            break;
        default: break;
        }
        if (m_regions)
            m_regions->close(m_tokenizer.tagName());
    }

    void setForeignDepth(int depth)
    {
        m_foreignDepth = depth;
        m_tokenizer.setInForeignContent(m_isXml || depth > 0);
    }

    void readTag(ElementRole role)
    {
        switch (role) {
        case ElementRole::Anchor:
        case ElementRole::Area: openAnchor(role); break;
        case ElementRole::Block: breakLine(); break;
        case ElementRole::Frame: addEmbedded("src", LinkKind::Frame); break;
        case ElementRole::Object: addEmbedded("data", LinkKind::Frame); break;
        case ElementRole::Media: addMedia(); break;
        case ElementRole::Script: addLink("src", LinkKind::Resource); break;
        case ElementRole::Html: m_metadata.readHtml(); break;
        case ElementRole::Link: m_metadata.readLink(); break;
        case ElementRole::Meta: m_metadata.readMeta(); break;
        case ElementRole::Time: m_metadata.readTime(); break;
        case ElementRole::Heading:
            breakLine();
            if (Stream *target = stream())
                target->openHeading(m_tokenizer.tagName().back() - '0');
            break;
        case ElementRole::Base:
            if (const auto href = m_tokenizer.decodedAttribute("href", m_decoded))
                m_links.setBase(*href);
            break;
        default: break;
        }
    }

    void readContent(ElementRole role, HtmlTokenizer::Content content)
    {
        m_tokenizer.expect(content, m_tokenizer.tagName());
        if (m_tokenizer.next() != Token::Text)
            return;
        if (role == ElementRole::Block)
            addText();
        // In SVG, a title is a tooltip.
        if (role == ElementRole::Title && m_page.title.empty() && m_foreignDepth == 0 && m_inertDepth == 0)
            m_page.title = TextBuilder::oneLine(decodedText());
    }

    void addLink(std::string_view attributeName, LinkKind kind, bool nofollow = false, std::string_view text = {})
    {
        if (const auto href = m_tokenizer.decodedAttribute(attributeName, m_decoded))
            m_links.add({*href, kind, nofollow, text, isIgnored()});
    }

    void addEmbedded(std::string_view attributeName, LinkKind kind)
    {
        addLink(attributeName, kind);
        append(" ");
    }

    void addMedia()
    {
        std::string label;
        for (const char *attribute : {"alt", "title", "aria-label"}) {
            if (m_options.mediaLabels && label.empty())
                label = TextBuilder::oneLine(m_tokenizer.decodedAttribute(attribute, m_decoded).value_or(""));
        }
        // A source element is described by the video or audio element around it.
        if (!ascii::equalsIgnoringCase(m_tokenizer.tagName(), "source"))
            m_playerLabel = ascii::equalsIgnoringCase(m_tokenizer.tagName(), "img") ? "" : label;
        else if (label.empty())
            label = m_playerLabel;
        addLink("src", LinkKind::Media, false, label);
        append(" ");
        if (m_anchor && m_options.marksActions)
            m_anchor->isAction |= isActionLabel(m_tokenizer.attribute("alt").value_or(""));
        if (m_anchor && m_anchor->label.empty())
            m_anchor->label = std::move(label);
    }

    void openAnchor(ElementRole role)
    {
        constexpr ascii::ByteSet separators = ascii::whitespace.with(",");
        closeAnchor();
        const bool nofollow = ascii::hasWord(m_tokenizer.attribute("rel").value_or(""), "nofollow", separators);
        if ((!m_options.anchorText && !m_options.marksActions) || role == ElementRole::Area)
            addLink("href", LinkKind::Anchor, nofollow);
        else if (const auto href = m_tokenizer.decodedAttribute("href", m_decoded))
            m_anchor = OpenAnchor{std::string(*href), nofollow, isIgnored(),
                                  m_options.marksActions && hasActionAttribute(m_tokenizer)};
    }

    void closeAnchor()
    {
        if (!m_anchor)
            return;
        const std::string text = m_anchor->text.take();
        const std::string_view label = text.empty() ? m_anchor->label : text;
        m_links.add({m_anchor->href, LinkKind::Anchor, m_anchor->nofollow, m_options.anchorText ? label : "",
                     m_anchor->isInIgnoredPart,
                     m_anchor->isAction || (m_options.marksActions && isActionLabel(label))});
        m_anchor.reset();
    }

    const ParseOptions &m_options;
    const bool m_isXml;
    HtmlTokenizer m_tokenizer;
    LinkCollector m_links;
    Page m_page;
    MetadataReader m_metadata{m_tokenizer, m_options, m_page, m_links};
    std::unique_ptr<Regions> m_regions;
    Stream m_body;
    Stream m_main;
    Stream m_articles;
    std::string m_decoded;
    std::string m_playerLabel;
    std::optional<OpenAnchor> m_anchor;
    int m_foreignDepth = 0;
    int m_inertDepth = 0;
};

} // namespace

Page extractHtml(const HtmlSource &source, const ParseOptions &options)
{
    return Extractor(source, options).run();
}

} // namespace cw
