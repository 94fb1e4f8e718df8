#include "parse/Listing.h"
#include "parse/LinkList.h"
#include "parse/Page.h"
#include "url/Percent.h"

#include <QTest>

using namespace cw;

class ListingTest : public QObject
{
    Q_OBJECT

private slots:
    void ftpLinesAreRead_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("entry");
        const auto add = [](const char *line, const char *entry) { QTest::newRow(line) << QByteArray(line) << entry; };
        add("-rw-r--r--   1 ftp   ftp   1234 Jan 31 09:15 two  words.txt", "two  words.txt");
        add("drwxr-xr-x 2 ftp 33 4096 Mär  1  2020 2020 report", "2020 report/");
        add("-rw-r--r-- 1 owner 5 Jan 31 09:15 no group", "no group");
        add("lrwxrwxrwx 1 0 0 4 Jan 31 09:15 latest -> ../v2", "latest../v2");
        add("01-31-27  09:15AM       <DIR>          My files", "My files/");
        add("01-31-2027  21:15                1234 a.txt", "a.txt");
        add("No files found", "");
    }

    void ftpLinesAreRead()
    {
        QFETCH(QByteArray, line);
        const FolderEntry entry = parseFtpListing("total 8\r\n" + line.toStdString() + "\r\n").at(0);
        QTEST(QString::fromStdString(entry.name + (entry.isFolder ? "/" : "") + entry.target), "entry");
    }

    void namesStayText()
    {
        const Url folder = Url::parse("file:///top/").value_or(Url());
        const std::string name = "http:<a href=x>\"&amp;%41?#\\";
        const Page page = parsePage(listingPage("/top/", {{name}, {".hidden"}}), {"text/html"}, folder, {});
        QCOMPARE(page.text, name);
        LinkListReader links(page.links);
        QCOMPARE(percent::decoded(links.next().value_or(Link()).url), "file:///top/" + name);
        QVERIFY(!links.next());
    }
};

QTEST_GUILESS_MAIN(ListingTest)
#include "ListingTest.moc"
