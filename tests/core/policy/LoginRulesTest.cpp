#include "policy/Policy.h"
#include "profile/CookieFile.h"
#include "profile/HostLogin.h"
#include "profile/Import.h"
#include "profile/Option.h"
#include "profile/ProfileFile.h"
#include "profile/Settings.h"
#include "profile/Validation.h"
#include "support/Files.h"
#include "support/TestCrawler.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

constexpr const char *login = R"(hosts={"a.test": {"user": "me"}})";

Url parsed(const QString &text)
{
    return Url::parse(text.toStdString()).value_or(Url());
}

} // namespace

class LoginRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void whereALoginGoes_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("url");
        QTest::addColumn<bool>("isSent");
        const auto add = [](const char *start, const char *url, bool isSent) {
            QTest::addRow("%s %s", start, url) << start << url << isSent;
        };
        add("https://a.test/", "https://a.test/x", true);
        add("https://a.test/", "http://a.test/", false);
        add("https://a.test/", "https://www.a.test/", false);
        add("https://a.test/", "https://a.test:8443/", false);
        add("https://a.test/", "ftp://a.test/", false);
        add("http://www.a.test/", "https://www.a.test/", true);
        add("https://b.test/", "https://a.test/", true);
        add("https://b.test/", "http://a.test/", false);
        add("https://b.test/", "https://b.test/", false);
    }

    void whereALoginGoes()
    {
        QFETCH(QString, start);
        QFETCH(QString, url);
        QTEST(Policy(profileFor(start, {login})).logins().isLoggedInAt(parsed(url)), "isSent");
    }

    void whatLooksLikeAnAction()
    {
        const Policy policy(profileFor("https://a.test/", {login}));
        for (const char *target :
             {"/logout", "/LogOff.aspx", "/users/sign_out", "/logout.html", "/wp-login.php?action=logout",
              "/w?title=Special:UserLogout", "/item/5/delete", "/deleteUser?id=1", "/delete_post.php",
              "/?do=remove&id=1", "/list/unsubscribe/", "/vote?_wpnonce=1", "/x?a=1&csrfToken=2", "/course?sesskey=1"})
            QVERIFY2(policy.logins().isHeldAction(parsed(QString("https://a.test") + target)), target);
        for (const char *target : {"/", "/blog/output", "/how-to-delete-a-file", "/deleted", "/sql-delete.html",
                                   "/js/login.js", "/removers", "/search?q=tokens", "/list?pageToken=1"})
            QVERIFY2(!policy.logins().isHeldAction(parsed(QString("https://a.test") + target)), target);
        QVERIFY(!policy.logins().isHeldAction(parsed("https://b.test/logout")));
    }

    void loginsLeaveTheirUrls()
    {
        Profile profile{.startUrls = {"https://me%40work:p%2Fw@www.a.test/x", "SMB://DOM%5Cyou:pw@Files.test/share",
                                      "someone@b.test"},
                        .hosts = {{"A.test", {.delayMs = 5}}}};
        const std::vector<TypedSecret> secrets = takeLoginsFromUrls(profile);
        QCOMPARE(profile.startUrls, (Lines{"https://www.a.test/x", "smb://files.test/share", "someone@b.test"}));
        QVERIFY(profile.hosts ==
                (HostRuleMap{{"A.test", {.delayMs = 5, .user = "me@work"}}, {"files.test", {.user = "DOM\\you"}}}));
        QCOMPARE(secrets.at(0).name, "me@work@https://www.a.test");
        QCOMPARE(secrets.at(0).password, "p/w");
    }

    void aProfileTakesNoSecret()
    {
        for (const char *rules : {"\"password\": \"hush\"", "\"headers\": {\"Authorization\": \"Bearer hush\"}",
                                  "\"headers\": \"cookie: a=hush\"", "\"user\": \"me\", \"passwordEnv\": \"hush!\"",
                                  "\"user\": \"me:hush\""}) {
            Profile profile = profileFor("https://a.test/");
            const Status applied = applySettings(profile, {QString("hosts={\"a.test\": {%1}}").arg(rules)});
            const Status valid = applied ? validate(profile) : applied;
            QVERIFY2(!valid && !getErrorMessage(valid).contains("hush"), rules);
        }
        const QTemporaryDir folder;
        QVERIFY(
            !saveProfile({.hosts = {{"a.test", {.headers = {"X-Api-Key: hush"}}}}}, folder.filePath("a.crawl.json")));

        const Profile full{.hosts = {{"a.test",
                                      {.renderer = Renderer::Curl,
                                       .user = "me",
                                       .passwordEnv = "PW",
                                       .negotiates = true,
                                       .headers = {"X-Key: ${KEY}"},
                                       .cookieFile = "/c.txt",
                                       .loggedOutPattern = {".*in.*"}}}}};
        QVERIFY(profileFromJson(toJson(full))->hosts == full.hosts);
    }

    void aStrangersProfileShowsWhatItWouldTake()
    {
        Profile profile{
            .startUrls = {"https://a.test/file:/", "FILE:///home/"},
            .hosts = {{"a.test", {.user = "me", .passwordEnv = "CLOUD_KEY", .headers = {"X-A: ${OTHER_KEY}"}}}}};
        QCOMPARE(describeRisks(profile),
                 (QStringList{"It reads local files: FILE:///home/",
                              "The host a.test is sent the variable CLOUD_KEY, the variable OTHER_KEY."}));
        removeRisks(profile);
        QCOMPARE(describeRisks(profile), QStringList());
        QCOMPARE(profile.startUrls.size(), 1);
    }

    void cookieFilesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("result");
        const QString clean = ".a.test\tTRUE\t/\tFALSE\t4000000000\tid\tx y";
        QTest::newRow("clean") << "# Netscape HTTP Cookie File\n" + clean.toUtf8() << clean;
        QTest::newRow("from Windows") << "\xef\xbb\xbfMy cookies\r\n\r\n" + clean.toUtf8() + "\r\n" << clean;
        QTest::newRow("retyped") << QByteArray("  #HttpOnly_.A.test  true / false 4000000000.5 id x y ") << clean;
        QTest::newRow("among others") << "xa.test\tTRUE\t/\tFALSE\t0\tid\t1\na.test\tFALSE\t/\tFALSE\t0\tid\t2\n" +
                                             clean.toUtf8()
                                      << clean;
        QTest::newRow("expired") << QByteArray(".a.test\tTRUE\t/\tFALSE\t5\tid\t1")
                                 << "Its cookies for www.a.test have expired.";
        QTest::newRow("foreign") << QByteArray("b.test\tTRUE\t/\tFALSE\t0\tid\t1")
                                 << "It has no cookie for www.a.test.";
        QTest::newRow("cut") << clean.toUtf8() + "\n.a.test\tTRUE\t/" << "Line 2 is not a cookie";
        QTest::newRow("first one wrong") << ".a.test\tTRUE\t/\tFALSE\t4,000\tid\t1\n" + clean.toUtf8()
                                         << "Line 1 is not a cookie";
        QTest::newRow("json") << QByteArray("[{\"name\": \"id\"}]")
                              << "This is not a cookies.txt file. Export the cookies in the Netscape format.";
    }

    void cookieFilesAreReadAsPeopleSaveThem()
    {
        QFETCH(QByteArray, text);
        const QTemporaryDir folder;
        writeFile(folder.filePath("cookies.txt"), text);
        const Result<Lines> cookies = readCookieFile(folder.filePath("cookies.txt"), "www.a.test", wallNow());
        QTEST(cookies ? joinLines(*cookies) : getErrorMessage(cookies).section(": ", 1, 1), "result");
    }
};

QTEST_GUILESS_MAIN(LoginRulesTest)
#include "LoginRulesTest.moc"
