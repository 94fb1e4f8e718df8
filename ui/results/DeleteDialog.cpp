#include "results/DeleteDialog.h"

#include "monitor/CrawlFeed.h"
#include "widgets/Banner.h"
#include "widgets/Layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace cw {

DeleteDialog::DeleteDialog(QWidget *parent, CrawlFeed &feed, const Deletion &deletion)
    : Dialog(parent, tr("Delete"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, {95, 11}),
      m_workspace(feed.workspace()), m_handle(deletion.isOfCrawl() ? deletion.name : QString()), m_kind(new QComboBox),
      m_name(new QLineEdit(deletion.name)), m_effect(new PlainLabel),
      m_counting([this](const Result<int64_t> &documents) { showCount(documents); })
{
    using Kind = Deletion::Kind;
    if (deletion.isOfCrawl()) {
        if (const auto crawl = std::ranges::find(feed.crawls(), m_handle, &CrawlStatus::handle);
            crawl != feed.crawls().end())
            m_name->setText(captionOf(*crawl));
        m_kind->addItem(tr("The crawl"), int(Kind::Crawl));
        m_kind->addItem(tr("The crawl and its documents"), int(Kind::CrawlAndDocuments));
    } else {
        m_kind->addItem(tr("The document"), int(Kind::Document));
        m_kind->addItem(tr("The host"), int(Kind::Host));
        m_kind->addItem(tr("The collection"), int(Kind::Collection));
    }
    m_kind->setCurrentIndex(m_kind->findData(int(deletion.kind)));
    m_kind->setObjectName("deletionKind");
    m_kind->setAccessibleName(tr("What to delete"));
    m_name->setObjectName("deletionName");
    m_name->setAccessibleName(tr("Its URL or name"));
    m_name->setReadOnly(deletion.isOfCrawl());
    m_effect->setObjectName("deletionEffect");
    auto *errors = new Banner(Outcome::Failed, Banner::Closing::ByItself);
    content->addLayout(columnOf({errors, rowOf({m_kind, {m_name, 1}}), m_effect, LayoutPart::space()}));
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Delete"));
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);

    connect(m_kind, &QComboBox::currentIndexChanged, this, &DeleteDialog::count);
    connect(m_name, &QLineEdit::textChanged, this, &DeleteDialog::count);
    submitWith([this, &feed, errors] {
        m_effect->setText(tr("Deleting, and giving the space back..."));
        feed.ask({.command = Command::Delete, .deletion = chosen()}, this, [this, errors](const Reply &reply) {
            m_effect->clear();
            finishSubmitting(errors, toStatus(reply));
        });
    });
    count();
}

Deletion DeleteDialog::chosen() const
{
    return {Deletion::Kind(m_kind->currentData().toInt()), m_handle.isEmpty() ? m_name->text() : m_handle};
}

void DeleteDialog::count()
{
    setAcceptable(false);
    m_counting.start([workspace = m_workspace, deletion = chosen()](const std::stop_token &) -> Result<int64_t> {
        return deletion.name.trimmed().isEmpty() ? Error{tr("Enter its URL or name.")}
                                                 : deletions::count(workspace, deletion);
    });
}

void DeleteDialog::showCount(const Result<int64_t> &documents)
{
    setAcceptable(bool(documents));
    if (!documents)
        return m_effect->setText(documents.error().message);
    const Deletion::Kind kind = chosen().kind;
    const QString effect =
        kind == Deletion::Kind::Crawl
            ? tr("Its log and the old copies that only it needs are deleted. Its documents stay searchable.")
        : kind == Deletion::Kind::Collection
            ? tr("Documents in it: %L1. Those that are in another collection too only lose this one. The others are "
                 "deleted, and leave Solr at the next flush.")
                  .arg(*documents)
            : tr("Documents to delete, with their text and copies: %L1. They leave Solr at the next flush, and come "
                 "back if a crawl finds them again.")
                  .arg(*documents);
    m_effect->setText(tr("%1\n\nThis cannot be undone. %2").arg(effect, m_workspace.usage().describe()));
}

} // namespace cw
