#include "results/CompareTab.h"

#include "publish/TextDiff.h"
#include "results/ReportTable.h"
#include "results/ResultActions.h"
#include "store/Visits.h"
#include "widgets/Actions.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Theme.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>

namespace cw {

namespace {

class DiffColours : public QSyntaxHighlighter
{
public:
    explicit DiffColours(QPlainTextEdit &view) : QSyntaxHighlighter(view.document()), m_view(view) {}

private:
    void highlightBlock(const QString &line) override
    {
        const Outcome tone = line.startsWith('+')   ? Outcome::Indexed
                             : line.startsWith('-') ? Outcome::Failed
                                                    : Outcome::Rejected;
        setFormat(0, int(line.size()), colourOf(tone, m_view.palette()));
    }

    const QPlainTextEdit &m_view;
};

VersionId indexedVersion(Database &database, const QString &handle, const QString &url)
{
    const auto visit = visits::find(database, crawls::idOf(database, handle), urls::find(database, url.toStdString()));
    return visit && visit->verdict.isInIndex() ? visit->version : VersionId::None;
}

} // namespace

CompareTab::CompareTab(CrawlFeed &feed, ResultActions &actions)
    : m_feed(feed), m_other(new QComboBox), m_filter(newFilterField("differenceFilter", tr("Find in this table"))),
      m_summary(new PlainLabel), m_export(new QPushButton(actions.exportTable->iconText())),
      m_table(new ReportTable(feed.workspace(), Table::Differences)), m_text(new QPlainTextEdit),
      m_textRead(feed.workspace(), [this](const Result<QStringList> &lines) {
          // Laying out megabytes would stall the window.
          constexpr qsizetype longest = 200'000;
          m_text->setPlainText(lines ? lines->join('\n').left(longest) : lines.error().message);
      })
{
    m_other->setObjectName("olderCrawl");
    m_other->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_other->setMinimumContentsLength(36);
    m_table->setNames("differences", tr("Differences"));
    m_text->setObjectName("textDiff");
    m_text->setAccessibleName(tr("Changes to the text"));
    m_text->setReadOnly(true);
    new DiffColours(*m_text);
    m_summary->setMuted();
    m_summary->setWordWrap(false);
    auto *label = new QLabel(tr("Changes si&nce:"));
    label->setBuddy(m_other);
    setLayout(columnOf({rowOf({label, m_other, {m_filter, 1}, m_summary, m_export}),
                        {splitterOf("compareSplitter", Qt::Vertical, {{m_table, 1}, {m_text, 1}}), 1}}));
    connect(m_other, &QComboBox::activated, this, &CompareTab::load);
    connect(m_filter, &QLineEdit::textChanged, this, &CompareTab::load);
    connect(m_table, &ResultTable::currentUrlChanged, this, &CompareTab::readText);
    connect(m_table, &ResultTable::loaded, this, [this] {
        m_pace.finish();
        m_summary->setText(m_table->summary());
    });
    connect(m_export, &QPushButton::clicked, this,
            [this, &actions] { actions.askToExport(Table::Differences, m_other->currentData().toString()); });
}

void CompareTab::begin()
{
    m_other->clear();
    m_listed.clear();
    m_pace.makeDue();
}

void CompareTab::apply(const CrawlStatus &status, const HostQuery & /*query*/)
{
    listOthers(status);
    if (m_pace.isDue(status))
        load();
}

void CompareTab::listOthers(const CrawlStatus &status)
{
    QStringList handles;
    std::ranges::transform(m_feed.crawls(), std::back_inserter(handles), &CrawlStatus::handle);
    if (std::exchange(m_listed, handles) == handles)
        return;
    QVariant chosen = m_other->currentData();
    m_other->clear();
    for (const CrawlStatus &crawl : m_feed.crawls()) {
        if (crawl.handle == status.handle)
            continue;
        m_other->addItem(captionOf(crawl), crawl.handle);
        if (!chosen.isValid() && crawl.name == status.name && crawl.started <= status.started)
            chosen = crawl.handle;
    }
    // Beside a probe or another site, every page would show as added.
    m_other->setPlaceholderText(m_other->count() > 0 ? tr("Choose a crawl") : tr("There is no other crawl yet"));
    m_other->setCurrentIndex(m_other->findData(chosen));
    m_other->setEnabled(m_other->count() > 0);
    m_pace.makeDue();
}

void CompareTab::load()
{
    const QString older = m_other->currentData().toString();
    for (QWidget *control : std::initializer_list<QWidget *>{m_filter, m_export})
        control->setEnabled(!older.isEmpty());
    m_table->load({older.isEmpty() ? QString() : handle(), older, m_filter->text().trimmed()});
    readText();
}

void CompareTab::readText()
{
    m_textRead.read([older = m_other->currentData().toString(), newer = handle(),
                     url = m_table->currentUrl()](Database &database, const std::stop_token &) {
        return textDiff(database, indexedVersion(database, older, url), indexedVersion(database, newer, url));
    });
}

} // namespace cw
