#include "profile/OptionRows.h"
#include "profile/Query.h"

namespace cw::rows {

namespace {

bool isIndexing(const Profile &profile)
{
    return profile.indexText;
}

constexpr Choice contentTypes[] = {
    {"html", QT_TRANSLATE_NOOP("Crawlwright", "HTML only")},
    {"documents", QT_TRANSLATE_NOOP("Crawlwright", "HTML, text, PDF, Office and EPUB")},
};

constexpr Choice valencies[] = {
    {"EVAL", QT_TRANSLATE_NOOP("Crawlwright", "Read everything except these parts")},
    {"IGNORE", QT_TRANSLATE_NOOP("Crawlwright", "Read only these parts")},
};

constexpr Choice deletions[] = {
    {"off", QT_TRANSLATE_NOOP("Crawlwright", "Keep them")},
    {"on", QT_TRANSLATE_NOOP("Crawlwright", "Offer to remove them")},
    {"age", QT_TRANSLATE_NOOP("Crawlwright", "Offer to remove the old ones")},
};

constexpr Option indexingOptionRows[] = {
    {"contentTypes", OptionGroup::Text, choiceOf<&Profile::contentTypes>(contentTypes),
     QT_TRANSLATE_NOOP("Crawlwright", "Types to read"),
     QT_TRANSLATE_NOOP("Crawlwright", "Responses of other types are not indexed. Under html, links that end in .pdf, "
                                      ".docx and the like are not loaded.")},
    {"mainTextOnly", OptionGroup::Text, BoolField{&Profile::mainTextOnly},
     QT_TRANSLATE_NOOP("Crawlwright", "Main text only"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Read main if the page has it, else article, else all but nav, header and footer. Links are unaffected."),
     isIndexing},
    {"default_valency", OptionGroup::Text, choiceOf<&Profile::valency>(valencies),
     QT_TRANSLATE_NOOP("Crawlwright", "Parts of a page"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "EVAL reads everything but the named parts, IGNORE only those. The title and meta tags are always read.")},
    {"valency_switch_tag_names", OptionGroup::Text,
     LinesField{&Profile::valencySwitches, checkValencyName, "sidebar, nav, #cookie-notice", Kind::Names},
     QT_TRANSLATE_NOOP("Crawlwright", "Named parts"),
     QT_TRANSLATE_NOOP("Crawlwright", "CSS classes, tag names or #ids. A leading dot means a class only. Everything "
                                      "inside such an element goes with it.")},
    {"ignoredTextKeepsLinks", OptionGroup::Text, BoolField{&Profile::ignoredTextKeepsLinks},
     QT_TRANSLATE_NOOP("Crawlwright", "Follow links in parts that are not read"),
     QT_TRANSLATE_NOOP("Crawlwright", "When off, an ignored part gives no links either."),
     [](const Profile &p) { return p.valency == Valency::Ignore || !p.valencySwitches.empty(); }},
    {"vocabulary_<name>_class", OptionGroup::Text,
     LinesField{&Profile::vocabularies, parses<parseVocabulary>, "author=byline"},
     QT_TRANSLATE_NOOP("Crawlwright", "Fields to scrape"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "Lines of name=class. The first element whose whole class attribute is that class gives the document's field "
         "of that name. In a file or --set, each is an option of its own: vocabulary_author_class=byline."),
     isIndexing},
    {"timezoneOffset", OptionGroup::Text,
     IntegerField{&Profile::timezoneOffset, -840, 840, QT_TRANSLATE_NOOP("Crawlwright", "min")},
     QT_TRANSLATE_NOOP("Crawlwright", "Time zone of dates"),
     QT_TRANSLATE_NOOP("Crawlwright", "For a page's date (article:published_time, date or the first time element) that "
                                      "names no zone: the minutes to add to get UTC. UTC+1 is -60."),
     isIndexing},

    {"indexText", OptionGroup::Indexing, BoolField{&Profile::indexText},
     QT_TRANSLATE_NOOP("Crawlwright", "Index the text"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "Make the pages searchable. When off, links are still followed, and the index stays as it is.")},
    {"indexMedia", OptionGroup::Indexing, BoolField{&Profile::indexMedia},
     QT_TRANSLATE_NOOP("Crawlwright", "Index images, audio and video"),
     QT_TRANSLATE_NOOP("Crawlwright", "Make linked and embedded media searchable by name, alt or link text, type and "
                                      "size. Each is requested and counts as a page, but is not downloaded in full."),
     isIndexing},
    {"directDocByURL", OptionGroup::Indexing, BoolField{&Profile::indexUnparsableByUrl},
     QT_TRANSLATE_NOOP("Crawlwright", "Index other files by their URL"),
     QT_TRANSLATE_NOOP("Crawlwright", "A linked file that cannot be read, such as an archive, is found by the words of "
                                      "its URL. It is requested only if its extension does not settle its type."),
     isIndexing},
    {"obeyHtmlRobotsNoindex", OptionGroup::Indexing, BoolField{&Profile::obeyNoindex},
     QT_TRANSLATE_NOOP("Crawlwright", "Obey noindex"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "Keep pages out of the index if their robots meta tag or X-Robots-Tag header says noindex."),
     isIndexing},
    {"noindexWhenCanonicalUnequalURL", OptionGroup::Indexing, BoolField{&Profile::requireCanonical},
     QT_TRANSLATE_NOOP("Crawlwright", "Skip pages with another canonical URL"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "Scheme, www, final slash and query all count. The canonical page is queued in any case."),
     isIndexing},
    {"indexmustmatch", OptionGroup::Indexing, patterns(&Profile::indexMustMatch, ".*/article/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Index only URLs that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Other pages are still loaded for their links."), isIndexing},
    {"indexmustnotmatch", OptionGroup::Indexing, patterns(&Profile::indexMustNotMatch, ".*/tag/.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Never index URLs that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Such pages are still loaded for their links."), isIndexing},
    {"indexcontentmustmatch", OptionGroup::Indexing, patterns(&Profile::contentMustMatch, ".*renewable energy.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Index only text that matches"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the title, the words of the URL and the text, together."), isIndexing},
    {"indexcontentmustnotmatch", OptionGroup::Indexing, patterns(&Profile::contentMustNotMatch, ".*page not found.*"),
     QT_TRANSLATE_NOOP("Crawlwright", "Never index text that matches"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the title, the words of the URL and the text, together."), isIndexing},
    {"indexMediaTypeMustMatch", OptionGroup::Indexing, patterns(&Profile::mediaTypeMustMatch, "text/html"),
     QT_TRANSLATE_NOOP("Crawlwright", "Index only types that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the media type, without its parameters."), isIndexing},
    {"indexMediaTypeMustNotMatch", OptionGroup::Indexing, patterns(&Profile::mediaTypeMustNotMatch, "text/plain"),
     QT_TRANSLATE_NOOP("Crawlwright", "Never index types that match"),
     QT_TRANSLATE_NOOP("Crawlwright", "Tested on the media type, without its parameters."), isIndexing},
    {"indexSolrQueryMustMatch", OptionGroup::Indexing,
     TextField{&Profile::queryMustMatch, parses<parseFilterQuery>, "title:guide AND wordcount_i:[100 TO *]"},
     QT_TRANSLATE_NOOP("Crawlwright", "Index only what this query finds"),
     QT_TRANSLATE_NOOP("Crawlwright", "Lucene's standard syntax, run on the one page. Words without an operator are "
                                      "alternatives, in the field text_t."),
     isIndexing},
    {"indexSolrQueryMustNotMatch", OptionGroup::Indexing,
     TextField{&Profile::queryMustNotMatch, parses<parseFilterQuery>, "language_s:de OR \"coming soon\""},
     QT_TRANSLATE_NOOP("Crawlwright", "Never index what this query finds"),
     QT_TRANSLATE_NOOP("Crawlwright", "Lucene's standard syntax, run on the one page."), isIndexing},
    {"xsstopw", OptionGroup::Indexing, BoolField{&Profile::skipStopWords},
     QT_TRANSLATE_NOOP("Crawlwright", "Leave out stop words"),
     QT_TRANSLATE_NOOP(
         "Crawlwright",
         "About 50 English and German words such as \"the\" and \"und\" are not indexed. The stored text keeps them."),
     isIndexing},
    {"collection", OptionGroup::Indexing,
     LinesField{&Profile::collections, parses<parseCollection>, "docs, api:.*/api/.*", Kind::Names},
     QT_TRANSLATE_NOOP("Crawlwright", "Collections"),
     QT_TRANSLATE_NOOP("Crawlwright", "Each is a name, or name:pattern for the URLs that match; here letter case "
                                      "counts. A document gets every name that applies."),
     isIndexing},

    {"deleteold", OptionGroup::Finish, choiceOf<&Profile::deleteOld>(deletions),
     QT_TRANSLATE_NOOP("Crawlwright", "Documents not found again"),
     QT_TRANSLATE_NOOP("Crawlwright",
                       "After a complete crawl, the documents in its range that it did not confirm are counted, and "
                       "removed once you approve. Pages that failed, and those reached only through them, are spared. "
                       "It needs a range other than wide, a depth above 0, and start URLs."),
     deletionApplies},
    {"deleteIfOlderNumber", OptionGroup::Finish, IntegerField{&Profile::deleteAge, 0, 1000000},
     QT_TRANSLATE_NOOP("Crawlwright", "Old means older than"),
     QT_TRANSLATE_NOOP("Crawlwright", "Documents that were loaded more recently are spared."),
     [](const Profile &p) { return deletionApplies(p) && p.deleteOld == DeleteOld::ByAge; }},
    {"deleteIfOlderUnit", OptionGroup::Finish, choiceOf<&Profile::deleteAgeUnit>(ageUnits),
     QT_TRANSLATE_NOOP("Crawlwright", "Unit of that age"),
     QT_TRANSLATE_NOOP("Crawlwright", "A month is 30 days, and a year 365."),
     [](const Profile &p) { return deletionApplies(p) && p.deleteOld == DeleteOld::ByAge; }},
    {"cleanSearchCache", OptionGroup::Finish, BoolField{&Profile::cleanSearchCache},
     QT_TRANSLATE_NOOP("Crawlwright", "Forget cached searches at the start"),
     QT_TRANSLATE_NOOP("Crawlwright", "The search page keeps recent searches, offers them as you type, and reuses "
                                      "their results while the index is unchanged. This empties that cache.")},
    {"bookmarkTitle", OptionGroup::Finish,
     TextField{&Profile::title, checkOneLine, QT_TRANSLATE_NOOP("Crawlwright", "Product manuals")},
     QT_TRANSLATE_NOOP("Crawlwright", "Title of the crawl"),
     QT_TRANSLATE_NOOP("Crawlwright", "Shown in the list of crawls. If empty, the profile's name or the first host.")},
    {"intention", OptionGroup::Finish,
     TextField{&Profile::intention, checkOneLine,
               QT_TRANSLATE_NOOP("Crawlwright", "Checking the site before the move")},
     QT_TRANSLATE_NOOP("Crawlwright", "Purpose"),
     QT_TRANSLATE_NOOP("Crawlwright", "A note that is shown with the crawl.")},
    {"expectIndexed", OptionGroup::Finish,
     LinesField{&Profile::expectIndexed, checkStartLine, "https://example.org/docs/install"},
     QT_TRANSLATE_NOOP("Crawlwright", "Must be indexed"),
     QT_TRANSLATE_NOOP("Crawlwright", "Pinned URLs, which the preview checks. They do not change the crawl.")},
    {"expectSkipped", OptionGroup::Finish,
     LinesField{&Profile::expectSkipped, checkStartLine, "https://example.org/docs/print"},
     QT_TRANSLATE_NOOP("Crawlwright", "Must be skipped"),
     QT_TRANSLATE_NOOP("Crawlwright", "Pinned URLs that must stay out of the index. The preview checks them.")},
};

} // namespace

std::span<const Option> indexing()
{
    return indexingOptionRows;
}

} // namespace cw::rows
