#include "tools/RegexTester.h"

#include "base/Tr.h"
#include "profile/Option.h"
#include "profile/PatternAdvice.h"
#include "store/Views.h"
#include "tools/PatternEdit.h"
#include "widgets/PlainLabel.h"
#include "widgets/TableView.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace cw {

namespace {
constexpr int mostCrawlUrls = 5000;
constexpr size_t mostAdviceSamples = 500;
} // namespace

RegexTester::RegexTester(QWidget *parent, const Workspace &workspace, const Lines &patterns, const Lines &samples,
                         std::function<void(const Lines &)> onAccepted)
    : Dialog(parent, tr("Regex tester"),
             onAccepted ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel : QDialogButtonBox::Close, {140, 44}),
      m_workspace(workspace), m_patterns(new PatternEdit("testedPatterns", tr("Patterns"))), m_samples(new LinesEdit),
      m_summary(new PlainLabel),
      m_results(new GridModel({{tr("Result")}, {tr("Sample")}, {tr("Matching line")}, {tr("Groups")}}, this)),
      m_trial([this](Trial trial) { showTrial(std::move(trial)); }),
      m_crawlUrls(workspace, [this](const Result<QStringList> &urls) {
          m_samples->setLines(splitLines(urls ? urls->join('\n') : QString()));
          emit m_samples->edited();
      })
{
    m_samples->setObjectName("samples");
    m_samples->setPlaceholderText(tr("One URL or text per line"));
    m_summary->setObjectName("testSummary");
    auto *table = new TableView(m_results);
    table->setObjectName("testResults");
    table->setAccessibleName(tr("Results"));
    table->setColumnWidths({13, 70, 28});
    table->setEmptyText(tr("A pattern must match the whole sample. Letter case is ignored."));

    auto *form = new QFormLayout;
    form->addRow(tr("&Patterns"), m_patterns);
    form->addRow(tr("Build one"), createBuilder());
    form->addRow(tr("&Samples"), m_samples);
    form->addRow(tr("Or &URLs of"), createCrawlChooser());
    content->addLayout(form);
    content->addWidget(m_summary);
    content->addWidget(table, 1);

    connect(m_patterns, &PatternEdit::changed, this, &RegexTester::test);
    connect(m_samples, &LinesEdit::edited, this, [this] {
        const Lines &lines = m_samples->lines();
        m_patterns->setSamples({lines.begin(), lines.begin() + ptrdiff_t(std::min(lines.size(), mostAdviceSamples))});
    });
    if (onAccepted)
        connect(this, &QDialog::accepted, this,
                [this, onAccepted = std::move(onAccepted)] { onAccepted(m_patterns->lines()); });
    m_patterns->setLines(patterns);
    m_samples->setLines(samples);
    emit m_samples->edited();
    m_patterns->setFocus();
}

QLayout *RegexTester::createBuilder()
{
    auto *shape = new QComboBox;
    shape->setObjectName("builderShape");
    shape->setAccessibleName(tr("Kind of pattern"));
    shape->addItems({tr("Contains"), tr("Starts with"), tr("File type"), tr("Host and subdomains")});
    auto *text = new QLineEdit;
    text->setObjectName("builderText");
    text->setAccessibleName(tr("Text for the pattern"));
    auto *add = new QPushButton(tr("&Add"));
    add->setObjectName("builderButton");
    add->setAutoDefault(false);
    const auto showState = [=] {
        text->setPlaceholderText(
            QStringList{"/print/", "/docs/", "pdf, docx", "example.org"}.value(shape->currentIndex()));
        add->setEnabled(!text->text().trimmed().isEmpty());
    };
    connect(shape, &QComboBox::currentIndexChanged, this, showState);
    connect(text, &QLineEdit::textChanged, this, showState);
    connect(add, &QPushButton::clicked, this, [this, shape, text] {
        Lines lines = m_patterns->lines();
        lines.push_back(buildPattern(PatternShape(shape->currentIndex()), text->text().toStdString()));
        m_patterns->setLines(lines);
        text->clear();
    });
    showState();

    auto *row = new QHBoxLayout;
    row->addWidget(shape);
    row->addWidget(text, 1);
    row->addWidget(add);
    return row;
}

QWidget *RegexTester::createCrawlChooser()
{
    auto *chooser = new QComboBox;
    chooser->setObjectName("sampleCrawl");
    chooser->setPlaceholderText(tr("No crawl yet"));
    chooser->setEnabled(false);
    m_crawls = std::make_unique<BackgroundRead<std::vector<CrawlRecord>>>(
        m_workspace, [chooser](const Result<std::vector<CrawlRecord>> &found) {
            if (!found || found->empty())
                return;
            chooser->setPlaceholderText(tr("Choose a crawl, to test its first %L1 URLs").arg(mostCrawlUrls));
            for (const CrawlRecord &crawl : *found)
                chooser->addItem(QString("%1 (%2)").arg(crawl.name, crawl.handle), crawl.handle);
            chooser->setEnabled(true);
        });
    m_crawls->read([](Database &database, const std::stop_token &) { return crawls::all(database); });
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, chooser] {
        m_crawlUrls.read([handle = chooser->currentData().toString()](Database &database, const std::stop_token &) {
            return views::someUrls(database, handle, mostCrawlUrls);
        });
    });
    return chooser;
}

void RegexTester::test()
{
    setAcceptable(m_patterns->isValid());
    Lines valid = m_patterns->lines();
    // The other lines can still be tried while one is wrong.
    std::erase_if(valid, [](const std::string &line) { return !checkPattern(line); });
    m_trial.start([valid, samples = m_samples->lines()](const std::stop_token &stopToken) {
        const PatternSet set(valid);
        Trial trial;
        for (const std::string_view sample : entriesOf(samples)) {
            if (stopToken.stop_requested())
                break;
            const auto line = set.firstMatch(sample);
            trial.matches += line.has_value();
            trial.rows.push_back({{line ? tr("Match") : tr("No match"), line ? Outcome::Indexed : Outcome::Rejected},
                                  {toQString(sample)},
                                  {toQString(line.value_or(""))},
                                  {line ? joinLines(set.groupsOf(sample)).replace('\n', " | ") : QString()}});
        }
        return trial;
    });
}

void RegexTester::showTrial(Trial trial)
{
    m_summary->setText(tr("Samples that match: %L1 of %L2").arg(trial.matches).arg(trial.rows.size()));
    m_results->setRows(std::move(trial.rows));
}

} // namespace cw
