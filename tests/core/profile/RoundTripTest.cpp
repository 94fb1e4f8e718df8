#include "base/Overloaded.h"
#include "profile/Import.h"
#include "profile/Library.h"
#include "profile/OptionTable.h"
#include "profile/ProfileExport.h"
#include "profile/ProfileFile.h"
#include "profile/Settings.h"
#include "profile/Validation.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

using namespace cw;

namespace {

template <typename T>
T between(T least, T most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<T>(least, most + 1));
}

/// The example, with an ending that tries the quoting, if the option can take that.
QString awkward(const char *example, Status (*check)(std::string_view))
{
    const auto ending = *rc::gen::element<std::string>("", "x", "&a=b", "&amp;", "%20", "+ y", "'\"", "$HOME`", "ä中",
                                                       "#", "\\\\", "|z");
    const QString text = QString(example).section(',', 0, 0) + QString::fromStdString(ending);
    return check(text.toStdString()) ? text : QString(example).section(',', 0, 0);
}

Profile randomProfile()
{
    Profile profile{.name = QString::fromStdString(*rc::gen::element<std::string>("", "Docs", "a&b=ü")),
                    .startUrls = {"a.test"}};
    for (const Option &option : allOptions()) {
        if (*rc::gen::arbitrary<bool>())
            continue;
        const QString text = std::visit(
            Overloaded{
                [](const BoolField &) { return QString::number(between(0, 1)); },
                [](const IntegerField &field) {
                    return QString::number(
                        *rc::gen::element(field.minimum, field.maximum, between(field.minimum, field.maximum)));
                },
                [](const RealField &) { return QString::number(between(0, 10'000) / 137.0, 'g', 17); },
                [](const ChoiceField &field) {
                    return QString(field.choices[between<size_t>(0, field.choices.size() - 1)].name);
                },
                [](const TextField &field) { return awkward(field.example, field.check); },
                [](const HostsField &) {
                    return QString(R"({"a.test": {"doNotIndex": [".*&x", "y"], "delayMs": %1}, "b.test": {}})")
                        .arg(between(0, 9));
                },
                [&option](const LinesField &field) {
                    QStringList lines;
                    for (int count = between(1, 3); count > 0; --count)
                        lines << (option.isFamily() ? QString::number(count) : "") +
                                     awkward(field.example, field.check);
                    return lines.join(*rc::gen::arbitrary<bool>() || option.isFamily() ? "\n" : "\n\n");
                },
            },
            option.field);
        RC_ASSERT(bool(option.setFromText(profile, text)));
    }
    RC_PRE(bool(validate(profile)));
    return profile;
}

std::string reimported(const QString &text)
{
    const auto imports = importText(text);
    if (!imports || !imports->front().faults.isEmpty())
        return (imports ? imports->front().faults.join('\n') : getErrorMessage(imports)).toStdString();
    return toJson(imports->front().profile).toStdString();
}

} // namespace

class RoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void throughOurJson()
    {
        QVERIFY(rc::check([] {
            const Profile profile = randomProfile();
            RC_ASSERT(reimported(toJson(profile)) == toJson(profile).toStdString());
            RC_ASSERT(*profileFromJson(toJson(profile)) == profile);
        }));
    }

    void throughAYacyCall()
    {
        QVERIFY(rc::check([] {
            const Profile profile = randomProfile();
            RC_ASSERT(reimported(toYacyCall(profile).url) == toJson(profile).toStdString());
        }));
    }

    void throughARealShell()
    {
        QVERIFY(rc::check([] {
            const Profile profile = randomProfile();
            QProcess shell;
            shell.start("sh", {"-c", toCommandLine(profile).replace(0, QString("crawlwright-cli crawl").size(),
                                                                    "printf '%s\\0'")});
            RC_ASSERT(shell.waitForFinished());
            QStringList settings =
                QString::fromUtf8(shell.readAllStandardOutput().replace('\0', '\1')).split(u'\1', Qt::SkipEmptyParts);
            settings.removeAll("--set");
            Profile copy{.name = profile.name};
            RC_ASSERT(bool(applySettings(copy, settings)));
            RC_ASSERT(toJson(copy).toStdString() == toJson(profile).toStdString());
        }));
    }

    void throughAPresetOntoAnotherStart()
    {
        const QTemporaryDir folder;
        QVERIFY(rc::check([&folder] {
            Profile profile = randomProfile();
            RC_ASSERT(bool(Library(folder.path()).savePreset("mine & yours", profile)));
            Profile other{.name = profile.name, .startUrls = {"other.test"}};
            RC_ASSERT(bool(Library(folder.path()).applyPreset(other, "mine & yours")));
            profile.startUrls = other.startUrls;
            profile.sitemapUrl.clear();
            profile.listFile.clear();
            profile.listLines.clear();
            profile.expectIndexed.clear();
            profile.expectSkipped.clear();
            for (const Option &option : allOptions()) {
                if (option.group == OptionGroup::Upkeep)
                    option.copy({}, profile);
            }
            RC_ASSERT(toJson(other).toStdString() == toJson(profile).toStdString());
        }));
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "RoundTripTest.moc"
