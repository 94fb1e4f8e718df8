#include "parse/Page.h"
#include "base/Tr.h"
#include "parse/LinkList.h"

#include <QTest>

using namespace cw;

namespace {

Page parse(const QByteArray &body, const QByteArray &type = "text/html", const ParseOptions &options = {})
{
    return parsePage(body.toStdString(), ContentType::parse(type.toStdString()),
                     Url::parse("http://a.test/forum/m/7/").value_or(Url()), options);
}

QString linksOf(const Page &page)
{
    QStringList links;
    LinkListReader reader(page.links);
    while (const auto link = reader.next())
        links << nameOf(link->kind) + toQString(link->url).replace("http://a.test", " ") +
                     (link->nofollow ? " nofollow" : "");
    return links.join(", ");
}

} // namespace

class PageTest : public QObject
{
    Q_OBJECT

private slots:
    void extractsText_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        QTest::newRow("inline tags join") << "<p>un<b>broken</b>  word</p>"
                                          << "unbroken word";
        QTest::newRow("blocks part") << "<h1>a</h1><table><td>b<td>c</table>d<br>e"
                                     << "a\nb\nc\nd\ne";
        QTest::newRow("script and style") << R"(a <script>if (x<y) "</p>"</script><style>p{}</style>b)"
                                          << "a b";
        QTest::newRow("template") << "a<template><p>no</template> b"
                                  << "a b";
        QTest::newRow("shadow root") << "<template shadowrootmode=open>yes</template>"
                                     << "yes";
        QTest::newRow("references") << "&lt;a&gt; &copy &#x263A; &nosuch;"
                                    << "<a> © ☺ &nosuch;";
        QTest::newRow("comment") << "a<!-- <p>no -->b"
                                 << "ab";
        QTest::newRow("noscript is shown") << "<noscript><p>shown</p></noscript>"
                                           << "shown";
        QTest::newRow("empty element in SVG") << "<svg><title/><style/></svg>after"
                                              << "after";
    }

    void extractsText()
    {
        QFETCH(QString, html);
        QFETCH(QString, expected);
        QCOMPARE(toQString(parse(html.toUtf8()).text), expected);
    }

    void extractsLinks_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        QTest::newRow("base governs earlier links") << "<a href=t/8><base href=/forum/><base href=/no/><a href=t/9>"
                                                    << "anchor /forum/t/8, anchor /forum/t/9";
        QTest::newRow("repeats merge permissively") << "<a rel=nofollow href=/x#a><img src=/x><a href='/x#b'>"
                                                    << "anchor /x";
        QTest::newRow("nofollow") << "<a rel='ugc NOFOLLOW' href=/x>"
                                  << "anchor /x nofollow";
        QTest::newRow("frames and media") << "<iframe src=/f><a href=/no></iframe><img src=/i><script src=/s></script>"
                                          << "frame /f, media /i, resource /s";
        QTest::newRow("link relations")
            << "<link rel=next href=/2><link rel='alternate stylesheet' href=/c><link rel=preconnect href=/no>"
            << "anchor /2, resource /c";
        QTest::newRow("refresh") << "<meta http-equiv=Refresh content=\"0; URL='/n'\">"
                                 << "refresh /n";
        QTest::newRow("refresh without target") << "<meta http-equiv=refresh content=30>"
                                                << "";
        QTest::newRow("ampersands") << "<a href='/q?a=1&copy=2&amp;b'>"
                                    << "anchor /q?a=1&copy=2&b";
        QTest::newRow("no addresses") << "<a href='javascript:x()'><img src='data:,x'><a href='http://['>"
                                      << "";
        QTest::newRow("line break inside") << "<a href=' /a\nb '>"
                                           << "anchor /ab";
    }

    void extractsLinks()
    {
        QFETCH(QString, html);
        QFETCH(QString, expected);
        QCOMPARE(linksOf(parse(html.toUtf8())), expected);
    }

    void extractsMetadata()
    {
        const Page page =
            parse("<html lang=de><title> A\n&amp; B </title><meta name=Description content='About it'>"
                  "<link rel=canonical href=/c><meta name=robots content='max-image-preview: none, NOFOLLOW'>"
                  "<svg><title>tooltip</title></svg><h1>One <i>1</i></h1>text<h2>Two</h2>");
        QCOMPARE(page.title, "A & B");
        QCOMPARE(page.description, "About it");
        QCOMPARE(page.language, "de");
        QCOMPARE(page.canonical, "http://a.test/c");
        QCOMPARE(page.headings, Page::headingMark(1) + std::string("One 1\n") + Page::headingMark(2) + "Two\n");
        QVERIFY(page.robots.nofollow && !page.robots.noindex);
    }

    void selectsParts_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("parts");
        QTest::addColumn<bool>("onlyThose");
        QTest::addColumn<QString>("expected");
        QTest::newRow("class") << R"(a<div class="x ad">b<p>c</p></div>d)"
                               << "ad" << false << "a\nd";
        QTest::newRow("class is case-sensitive") << "<p class=AD>a"
                                                 << "ad" << false << "a";
        QTest::newRow("tag and id") << "<nav>a</nav><p id=n>b</p>c"
                                    << "nav #n" << false << "c";
        QTest::newRow("dot means class only") << "<nav>a</nav><p class=nav>b"
                                              << ".nav" << false << "a";
        QTest::newRow("nested twice does not flip back") << "<div class=ad><div class=ad>a</div>b</div>c"
                                                         << "ad" << false << "c";
        QTest::newRow("implied end of p") << "<p class=ad>a<p>b"
                                          << "ad" << false << "b";
        QTest::newRow("implied end of li") << "<ul><li class=ad>a<ul><li>b</ul><li>c</ul>"
                                           << "ad" << false << "c";
        QTest::newRow("void element") << "<img class=ad>a"
                                      << "ad" << false << "a";
        QTest::newRow("stray end tag") << "<div class=ad></span>a</div>b"
                                       << "ad" << false << "b";
        QTest::newRow("only those") << "a<div class=x>b</div>c<div class=x>d</div>"
                                    << "x" << true << "b\nd";
    }

    void selectsParts()
    {
        QFETCH(QString, html);
        QFETCH(QString, parts);
        QFETCH(bool, onlyThose);
        QFETCH(QString, expected);
        ParseOptions options{.ignoresByDefault = onlyThose};
        for (const QString &name : parts.split(' '))
            options.valencySwitches.push_back(name.toStdString());
        QCOMPARE(toQString(parse(html.toUtf8(), "text/html", options).text), expected);
    }

    void findsMainText_data()
    {
        QTest::addColumn<QString>("html");
        QTest::addColumn<QString>("expected");
        QTest::newRow("main") << "<nav>n</nav><article>a</article><main>m <header>h</header></main>"
                              << "m\nh";
        QTest::newRow("role") << "x<div role=main>m</div>"
                              << "m";
        QTest::newRow("articles") << "x<article>a</article><article>b</article>"
                                  << "a\nb";
        QTest::newRow("empty main") << "<main> </main>x"
                                    << "x";
        QTest::newRow("neither") << "<header>h</header>x<nav>n</nav><footer>f</footer>"
                                 << "x";
    }

    void findsMainText()
    {
        QFETCH(QString, html);
        QFETCH(QString, expected);
        QCOMPARE(toQString(parse(html.toUtf8(), "text/html", {.mainTextOnly = true}).text), expected);
    }

    void scrapesTheFirstElementOfExactlyItsClass()
    {
        const Page page = parse("<p class='by line'>no</p><div class=by>Ada <b>L</b><p>ovelace</div><p class=by>later",
                                "text/html", {.vocabularies = {{"author", "by"}, {"price", "absent"}}});
        QCOMPARE(page.terms, "author\tAda L ovelace\n");
    }

    void keepsEveryOneOfManyLinks()
    {
        QByteArray html;
        for (int i = 0; i < 6000; ++i)
            html += "<a href=/" + QByteArray::number(i % 3000) + '>';
        QCOMPARE(linksOf(parse(html)).count("anchor"), 3000);
    }

    void decodes_data()
    {
        QTest::addColumn<QByteArray>("header");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArray &header, const QByteArray &body, const QString &text) {
            QTest::newRow(name) << header << body << text;
        };
        row("undeclared is UTF-8", "text/html", "\xC3\xA4", "ä");
        row("bad bytes are replaced", "text/html; charset=utf-8", "x\xE4y", "x\uFFFDy");
        row("meta", "text/html", "<meta charset=windows-1251>\xEF\xF0\xE8", "при");
        row("header beats meta", "text/html; charset=\"KOI8-R\"", "<meta charset=utf-8>\xD0\xD2\xC9", "при");
        row("mark beats header", "text/html; charset=latin1", "\xEF\xBB\xBF\xC3\xA4", "ä");
        row("UTF-16 mark", "text/html", QByteArray("\xFF\xFE\xE4\0", 4), "ä");
        row("latin1 is windows-1252", "text/html; charset=iso-8859-1", "\x80", "€");
        row("Shift_JIS", "text/plain; charset=shift_jis", "\x93\xFA\x96\x7B", "日本");
        row("unknown label", "text/html; charset=nonsense", "<meta charset=latin1>\xE4", "ä");
        row("XML declaration", "application/xhtml+xml", "<?xml version='1.0' encoding='latin1'?><script/>\xE4", "ä");
    }

    void decodes()
    {
        QFETCH(QByteArray, header);
        QFETCH(QByteArray, body);
        QFETCH(QString, expected);
        QCOMPARE(parse(body, header).text, expected.toStdString());
    }

    void readsRobotsHeader_data()
    {
        QTest::addColumn<QString>("value");
        QTest::addColumn<bool>("noindex");
        QTest::newRow("plain") << "NoIndex, nofollow" << true;
        QTest::newRow("none") << "none" << true;
        QTest::newRow("for us") << "crawlwright: noindex" << true;
        QTest::newRow("for another") << "otherbot: nofollow, noindex" << false;
        QTest::newRow("a value") << "max-image-preview:none" << false;
        QTest::newRow("after a value") << "max-snippet: 5, noindex" << true;
    }

    void readsRobotsHeader()
    {
        QFETCH(QString, value);
        QFETCH(bool, noindex);
        RobotsDirectives robots;
        robots.addHeader(value.toStdString(), "crawlwright");
        QCOMPARE(robots.noindex, noindex);
    }
};

QTEST_GUILESS_MAIN(PageTest)
#include "PageTest.moc"
