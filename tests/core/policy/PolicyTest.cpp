#include "policy/Policy.h"
#include "profile/Validation.h"
#include "support/TestCrawler.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

Verdict judge(const Policy &policy, const QString &url)
{
    return policy.links().judgeLink(Url::parse(url.toStdString()).value_or(Url()), {.depth = 1}, policy.initialScope(),
                                    0);
}

} // namespace

class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void judgesRange_data()
    {
        QTest::addColumn<QString>("range");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow("host") << "host"
                              << "http://a.test:81/"
                              << "http://a.test:81/x"
                              << "http://a.test/ http://www.a.test:81/";
        QTest::newRow("domain") << "domain"
                                << "http://www.a.test/x"
                                << "https://a.test:8/ http://www.a.test/y"
                                << "http://s.a.test/ http://a.test.b.test/";
        QTest::newRow("subdomains") << "subdomains"
                                    << "http://x.a.co.uk/"
                                    << "http://y.z.a.co.uk/ http://a.co.uk/"
                                    << "http://b.co.uk/";
        QTest::newRow("folder without slash") << "subpath"
                                              << "http://a.test/docs"
                                              << "http://a.test/docs https://www.a.test/docs/a"
                                              << "http://a.test/blog http://a.test/docs-old";
        QTest::newRow("folder of a file") << "subpath"
                                          << "http://a.test/d/i.html"
                                          << "http://a.test/d/ http://a.test/d/e/f"
                                          << "http://a.test/ http://b.test/d/";
        QTest::newRow("wide") << "wide"
                              << "http://a.test/"
                              << "http://b.test/"
                              << "file:///etc/passwd smb://a.test/share";
    }

    void judgesRange()
    {
        QFETCH(QString, range);
        QFETCH(QString, start);
        QFETCH(QString, inside);
        QFETCH(QString, outside);
        const Policy policy(profileFor(start, {"range=" + range}));
        for (const QString &url : inside.split(' '))
            QVERIFY2(judge(policy, url).outcome() == Outcome::Queued, qPrintable(url));
        for (const QString &url : outside.split(' '))
            QVERIFY2(judge(policy, url).outcome() == Outcome::Rejected, qPrintable(url));
    }

    void rangeAndPatternMustBothHold()
    {
        const Policy policy(profileFor("http://a.test/", {"mustmatch=.*/docs/.*"}));
        QCOMPARE(judge(policy, "http://b.test/docs/x").reason, Reason::OutOfRange);
        QCOMPARE(judge(policy, "http://a.test/x").reason, Reason::NotIncluded);
        QCOMPARE(judge(policy, "http://a.test/docs/x").reason, Reason::Queued);
        QCOMPARE(judge(policy, "http://a.test/docs/x.ZIP").reason, Reason::Extension);
        QCOMPARE(judge(policy, "http://a.test/docs/" + QString(9000, 'x')).reason, Reason::UrlTooLong);
    }

    void privatePlacesNeedAGrant()
    {
        const Policy policy(profileFor("http://wiki.corp.test/", {"hostOverrides=stage.test=127.0.0.1"}));
        AddressGrants grants;
        QVERIFY(policy.hosts().allows("any.test", AddressClass::Public, grants));
        QVERIFY(policy.hosts().allows("wiki.corp.test", AddressClass::Private, grants));
        QVERIFY(policy.hosts().allows("stage.test", AddressClass::Loopback, grants));
        QVERIFY(!policy.hosts().allows("db.corp.test", AddressClass::Private, grants));

        // Neither a public start point nor a host that is no start point opens anything.
        QVERIFY(!policy.hosts().grantFrom("wiki.corp.test", AddressClass::Public, grants));
        QVERIFY(!policy.hosts().grantFrom("stage.test", AddressClass::Loopback, grants));

        QVERIFY(policy.hosts().grantFrom("wiki.corp.test", AddressClass::Private, grants));
        QVERIFY(policy.hosts().allows("db.corp.test", AddressClass::Private, grants));
        QVERIFY(!policy.hosts().allows("db.corp.test", AddressClass::Loopback, grants));
        QVERIFY(!policy.hosts().allows("db.other.test", AddressClass::Private, grants));
    }

    void everyOptionThatAReasonNamesExists()
    {
        for (size_t reason = 0; reason < reasonCount; ++reason) {
            const QString option = Verdict{Reason(reason)}.option();
            QVERIFY2(option.isEmpty() || option == "robots.txt" || findOption(option), qPrintable(option));
        }
    }
};

QTEST_GUILESS_MAIN(PolicyTest)
#include "PolicyTest.moc"
