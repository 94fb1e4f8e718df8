#include "base/ByteBlock.h"
#include "base/Tr.h"
#include "parse/LinkCollector.h"
#include "parse/Page.h"
#include "support/Files.h"
#include "support/FuzzTargets.h"
#include "support/Server.h"

#include <QDirIterator>
#include <QTest>

#include <gumbo.h>
#include <random>
#include <set>

using namespace cw;
using namespace cw::test;

namespace {

using Links = std::set<std::string>;

std::string randomText(std::mt19937 &random, const std::vector<std::string_view> &pieces, unsigned mostPieces)
{
    std::string text;
    for (auto count = random() % mostPieces; count > 0; --count)
        text += pieces[random() % pieces.size()];
    return text;
}

void collectLinks(const GumboNode &node, LinkCollector &links)
{
    if (node.type != GUMBO_NODE_ELEMENT)
        return;
    const GumboElement &element = node.v.element;
    if (const GumboAttribute *href = gumbo_get_attribute(&element.attributes, "href")) {
        if (element.tag == GUMBO_TAG_A || element.tag == GUMBO_TAG_AREA)
            links.add({href->value});
        // Some of these, such as rel=next, are anchors to us.
        else if (element.tag == GUMBO_TAG_LINK)
            links.add({href->value, LinkKind::Resource});
        else if (element.tag == GUMBO_TAG_BASE)
            links.setBase(href->value);
    }
    for (unsigned child = 0; child < element.children.length; ++child)
        collectLinks(*static_cast<const GumboNode *>(element.children.data[child]), links);
}

Links urlsOf(const std::string &packed, bool onlyAnchors = false)
{
    Links urls;
    LinkListReader links(packed);
    while (const auto link = links.next()) {
        if (!onlyAnchors || link->kind == LinkKind::Anchor)
            urls.emplace(link->url);
    }
    return urls;
}

/// Empty if we find just the anchors that Gumbo, a full HTML5 parser, has in its tree.
QString differenceFromGumbo(const std::string &html)
{
    const Url url = Url::parse("http://a.test/folder/page").value_or(Url());
    LinkCollector collector(url, Charset());
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    GumboOutput *tree = gumbo_parse_with_options(&options, html.data(), html.size());
    collectLinks(*tree->root, collector);
    gumbo_destroy_output(&options, tree);
    const std::string found = collector.take();
    const Links theirs = urlsOf(found);
    for (const bool withText : {false, true}) {
        const std::string packed =
            parsePage(html, {"text/html", Charset()}, url, {.text = withText, .anchorText = withText}).links;
        // An anchor may have merged with another kind of link to the same URL.
        const Links ours = urlsOf(packed);
        for (const std::string &link : urlsOf(found, true)) {
            if (!ours.contains(link))
                return "We miss " + toQString(link);
        }
        for (const std::string &link : urlsOf(packed, true)) {
            if (!theirs.contains(link))
                return "We add " + toQString(link);
        }
    }
    return {};
}

} // namespace

class ParserPropertyTest : public QObject
{
    Q_OBJECT

private slots:
    void whatTheFuzzerHasFoundStaysFixed()
    {
        for (const auto &[name, target] : fuzzTargets()) {
            const QFileInfoList inputs =
                QDir(sourcePath("tests/fuzz/inputs/" + toQString(name))).entryInfoList(QDir::Files);
            QVERIFY(!inputs.isEmpty());
            for (const QFileInfo &input : inputs)
                target(readFile(input.filePath()).toStdString());
        }
    }

    void normalisingTwiceChangesNothing()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 50'000; ++round)
            fuzzTargets().at("url")("http://a.test/" + randomText(random,
                                                                  {"/",   ".",       "..",  "%",   "%2",
                                                                   "%2e", "%2E",     "%2f", "%25", "%7e",
                                                                   "%41", "e",       "4",   "1",   "a",
                                                                   "?",   "&",       "=",   ";",   "#",
                                                                   " ",   "+",       "\\",  "ä",   ";jsessionid=1",
                                                                   "s",   "utm_x=1", "%73"},
                                                                  12));
    }

    /// Without text, most tags are passed over after a quick look, except near the end of a page.
    void linksAreTheSameWithAndWithoutText()
    {
        const Url url = Url::parse("http://a.test/").value_or(Url());
        const std::string filler(50, 'x');
        const std::vector<std::string_view> pieces{"<p",         "<span",     "</div",      "<a",
                                                   "<IMG",       "<svg",      "</svg",      "<template",
                                                   "</template", "<xmp",      "</xmp",      "<averyveryverylongname",
                                                   "<!--",       "--",        "<",          ">",
                                                   ">",          ">",         "/",          " ",
                                                   "\n",         "\x01",      "=",          "\"",
                                                   "'",          " b=\"",     " b= \"",     " b='",
                                                   " b=\"c\"",   filler,      "<a href=1>", "<a href=\"2\">",
                                                   " src=3",     "<![CDATA[", "]]"};
        std::mt19937 random(1);
        for (int round = 0; round < 100'000; ++round) {
            const std::string html = randomText(random, pieces, 20) + "<a href=last>" + std::string(200, ' ');
            const auto links = [&](bool text) {
                return parsePage(html, {"text/html", Charset()}, url, {.text = text}).links;
            };
            QVERIFY2(links(false) == links(true), html.c_str());
        }
    }

    void linksEqualGumbosOnGeneratedPages()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 30'000; ++round) {
            const std::string html = randomText(random,
                                                {"<a href=1>",
                                                 "<A HREF='2'>",
                                                 "<a href=\"3&amp;&copy=&#x34;\">",
                                                 "<a\nhref = 4/>",
                                                 "<a href=5 href=6>",
                                                 "<a title='>' href=7>",
                                                 "<a href=",
                                                 "<area href=8>",
                                                 "</a>",
                                                 "<base href=/b/>",
                                                 "<p>",
                                                 "</p>",
                                                 "<div>",
                                                 "</div>",
                                                 "<b>",
                                                 "</b>",
                                                 "<!--",
                                                 "-->",
                                                 "--!>",
                                                 "<!",
                                                 "<?",
                                                 "</",
                                                 "<",
                                                 ">",
                                                 "\"",
                                                 "'",
                                                 " ",
                                                 "=",
                                                 "x",
                                                 "ä",
                                                 "<script>",
                                                 "</script>",
                                                 "</script ",
                                                 "<style>",
                                                 "</style>",
                                                 "<title>",
                                                 "</title>",
                                                 "<textarea>",
                                                 "</textarea>",
                                                 "<xmp>",
                                                 "</xmp>",
                                                 "<noscript>",
                                                 "</noscript>",
                                                 "<iframe>",
                                                 "</iframe>",
                                                 "<![CDATA[",
                                                 "]]>",
                                                 "<template>",
                                                 "</template>",
                                                 "<svg></svg>"},
                                                16);
            const QString difference = differenceFromGumbo(html);
            QVERIFY2(difference.isEmpty(), qPrintable(difference + " in " + toQString(html)));
        }
    }

    void linksEqualGumbosOnDocumentation()
    {
        int pages = 0;
        for (const char *root : {"/usr/share/doc/postgresql-doc-15/html", "/usr/share/doc/python3.11/html",
                                 "/usr/share/doc/openjdk-17-jre-headless/api/java.base/java/util"}) {
            for (QDirIterator files(root, {"*.html"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
                 ++pages) {
                const QString difference = differenceFromGumbo(readFile(files.next()).toStdString());
                QVERIFY2(difference.isEmpty(), qPrintable(difference + " in " + files.filePath()));
            }
        }
        if (pages == 0)
            SKIP_FOR_MISSING_PROGRAM();
    }

    void searchingInBlocksEqualsSearchingByteByByte()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            const std::string text = randomText(random, {"a", "bc", "\xff", "defghij", "klmno", "<", "&"}, 14);
            const size_t from = random() % (text.size() + 1);
            QCOMPARE((block::findOneOf<'<', '&'>(text, from)), std::min(text.find_first_of("<&", from), text.size()));
        }
    }
};

QTEST_GUILESS_MAIN(ParserPropertyTest)
#include "ParserPropertyTest.moc"
