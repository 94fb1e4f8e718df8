#include "policy/indexing/ResponseClassifier.h"

#include "base/Ascii.h"
#include "base/Hash.h"
#include "parse/LinkList.h"
#include "policy/indexing/PageMarkers.h"
#include "text/Shingles.h"

namespace cw {

namespace {

// Sizes of a page's text, in bytes.
constexpr size_t maxBareMessageSize = 160;
constexpr size_t maxMessageSize = 600;
constexpr size_t maxInterstitialSize = 1500;

constexpr int maxBareAnchorCount = 3;
constexpr int maxInterstitialAnchorCount = 8;

uint64_t hashPage(const Page &page)
{
    return hash64(page.title, hash64(page.text)) | 1;
}

/// Whether only the end of the connection has ended an HTML body that lacks its closing tags.
bool mayBeTruncated(std::string_view head, std::string_view body)
{
    constexpr size_t tailSize = 256;
    if (!head.starts_with("HTTP/1") || head.contains("Content-Length: "))
        return false;
    const std::string headers = ascii::lowered(head);
    const std::string tail = ascii::lowered(body.substr(body.size() - std::min(body.size(), tailSize)));
    return !headers.contains("\ncontent-length:") && !headers.contains("\ntransfer-encoding:") &&
           !tail.contains("</html") && !tail.contains("</body");
}

} // namespace

int countAnchors(std::string_view links, int limit)
{
    int count = 0;
    LinkListReader reader(links);
    for (auto link = reader.next(); link && count < limit; link = reader.next())
        count += link->kind == LinkKind::Anchor;
    return count;
}

std::optional<Reason> findProminentPhrase(const Page &page)
{
    return markers::findPhrase(page.title + '\n' + (page.text.size() <= maxMessageSize ? page.text : page.headings));
}

ResponseClassifier::ResponseClassifier(const Response &response)
    : m_response(response), m_anchorCount(countAnchors(response.page.links, maxInterstitialAnchorCount + 1)),
      m_titlePhrase(markers::findPhrase(response.page.title)),
      m_phrase(m_titlePhrase || response.page.text.empty() || response.page.text.size() > maxMessageSize
                   ? m_titlePhrase
                   : markers::findPhrase(response.page.text))
{
}

bool ResponseClassifier::needsText(const Page &page, size_t bodySize)
{
    constexpr size_t maxInterstitialBodySize = size_t(32) * 1024;
    return bodySize <= maxInterstitialBodySize &&
           countAnchors(page.links, maxInterstitialAnchorCount + 1) <= maxInterstitialAnchorCount;
}

bool ResponseClassifier::isBotChallenge() const
{
    const std::string_view body = m_response.body;
    const size_t textSize = m_response.page.text.size();
    if (textSize > maxInterstitialSize || m_anchorCount > maxInterstitialAnchorCount)
        return false;
    if (markers::hasChallengeHeader(m_response.head))
        return true;
    if (!body.contains("<script") && !body.contains("<SCRIPT"))
        return false;
    return markers::hasChallengeMarkup(body) || (m_phrase == Reason::BotChallenge && textSize <= maxMessageSize) ||
           (textSize <= maxMessageSize && m_anchorCount <= maxBareAnchorCount && markers::hasChallengeScript(body));
}

std::optional<Reason> ResponseClassifier::classify() const
{
    if (isBotChallenge())
        return Reason::BotChallenge;
    // A seed that leads nowhere ends the crawl, so no other page will be there to compare it with.
    const bool isDeadEndSeed = m_response.isSeed && m_anchorCount == 0;
    const size_t textSize = m_response.page.text.size();
    if (m_anchorCount > maxBareAnchorCount || textSize > (isDeadEndSeed ? maxMessageSize : maxBareMessageSize))
        return std::nullopt;
    if (m_phrase == Reason::ErrorPage)
        return Reason::ErrorPage;
    if (m_response.isSeed && m_anchorCount <= 1 && markers::hasPasswordField(m_response.body))
        return Reason::LoginPage;
    return std::nullopt;
}

ResponseTraits ResponseClassifier::getTraits(uint64_t contentHash) const
{
    constexpr int minTokenCount = 3;
    // With fewer words than this, its numbers and URLs may be what a page is about.
    constexpr int minMessageTokenCount = 8;
    const Page &page = m_response.page;
    ResponseTraits traits{.suspicion = m_phrase};
    const bool isShort = !page.text.empty() && page.text.size() <= maxTemplatedMessageSize;
    if (!traits.suspicion && isShort && page.text.size() <= maxInterstitialSize &&
        markers::hasPasswordField(m_response.body))
        traits.suspicion = Reason::LoginPage;
    if (!traits.suspicion && mayBeTruncated(m_response.head, m_response.body))
        traits.suspicion = Reason::TruncatedBody;

    const std::string_view path = m_response.url.path();
    const std::string_view lastSegment = path.substr(path.rfind('/') + 1);
    if (m_titlePhrase == Reason::Soft404) {
        // Such a page often suggests other pages, in an order that varies.
        traits.signature = digestTokens(page.title, lastSegment).hash | 1;
    } else if (!isShort) {
        traits.signature = !page.text.empty() ? hashPage(page) : m_anchorCount > 0 ? contentHash | 1 : 0;
    } else if (const TokenDigest digest = digestTokens(page.text, lastSegment);
               digest.tokenCount >= minMessageTokenCount || m_phrase || traits.suspicion == Reason::LoginPage) {
        // Real pages may differ in nothing but numbers, which their titles then show.
        traits.signature = (m_phrase ? digest.hash : hash64(page.title, digest.hash)) | 1;
    } else if (digest.tokenCount >= minTokenCount) {
        traits.signature = hashPage(page);
    }
    return traits;
}

} // namespace cw
