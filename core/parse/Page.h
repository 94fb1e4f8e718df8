#pragma once

#include "base/Clock.h"
#include "parse/ContentType.h"
#include "parse/RobotsDirectives.h"
#include "url/Url.h"

#include <string>
#include <vector>

namespace cw {

/// What a crawl takes from one response. All text is valid UTF-8.
struct Page {
    std::string title;
    std::string description;
    std::string language;
    std::string canonical;
    std::string author;
    std::string keywords;
    std::optional<WallTime> date;
    std::string headings; ///< One per line, each after its headingMark().
    std::string text;     ///< One block per line.
    std::string terms;    ///< Lines of vocabulary name, tab, term.
    std::string links;    ///< For LinkListReader.
    RobotsDirectives robots;
    Charset charset; ///< What the page was decoded from.

    /// A control character, so that it is no part of a word.
    static char headingMark(int level) { return char(0x10 + level); }
};

struct Vocabulary {
    std::string name;
    std::string className;
};

struct ParseOptions {
    bool text = true;
    bool anchorText = false;
    /// With anchorText: the alt text of an image is the text of its link, and of an empty link around it.
    bool mediaLabels = false;
    /// Sets Link::isAction.
    bool marksActions = false;
    /// Meta tags of this name count like those named "robots".
    std::string agentToken;
    bool mainTextOnly = false;
    bool ignoresByDefault = false;
    /// The classes, tag names and #ids of the parts for which the default is turned round.
    std::vector<std::string> valencySwitches;
    std::vector<Vocabulary> vocabularies;
    /// For dates without a zone.
    std::chrono::minutes minutesToUtc{0};
};

/// The format to parse a body as. One without a declared type is HTML if it begins with markup.
Format formatOf(const ContentType &type, std::string_view body);

struct DecodedPage {
    std::string_view source; ///< Points into the body or the storage.
    Charset charset;
};

/// By byte order mark, else header, else the page's own declaration, else by detection.
DecodedPage decodePage(std::string_view body, const ContentType &type, std::string &storage);

/// For HTML and plain text.
Page parsePage(std::string_view body, const ContentType &type, const Url &url, const ParseOptions &options);

/// Whether an HTML page has scripts, and hardly any text or links without them. `page` is what the body gave.
bool isEmptyWithoutScripts(const Page &page, std::string_view body, const ContentType &type, const Url &url);

} // namespace cw
