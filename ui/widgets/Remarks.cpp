#include "widgets/Remarks.h"

#include "widgets/PlainLabel.h"
#include "widgets/TabOrder.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cw {

Remarks::Remarks(size_t mostShown) : m_mostShown(mostShown)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    hide();
}

void Remarks::setRemarks(std::vector<Remark> remarks)
{
    if (remarks.size() > m_mostShown) {
        remarks[m_mostShown - 1] = {tr("Further remarks: %1.").arg(remarks.size() - m_mostShown + 1),
                                    remarks[m_mostShown - 1].tone};
        remarks.resize(m_mostShown);
    }
    const bool looksTheSame = std::ranges::equal(remarks, m_remarks, {}, &Remark::text, &Remark::text);
    m_remarks = std::move(remarks);
    if (looksTheSame)
        return;
    // Later, because a row's own button may be what led here.
    for (QWidget *row : findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        row->hide();
        row->deleteLater();
    }
    for (size_t next = 0; const Remark &remark : m_remarks) {
        const size_t index = next++;
        auto *row = new QWidget;
        auto *line = new QHBoxLayout(row);
        line->setContentsMargins({});
        auto *label = new PlainLabel(remark.text);
        label->setTone(remark.tone);
        line->addWidget(label, 1);
        if (remark.fix) {
            auto *button = new QPushButton(remark.fixLabel.isEmpty() ? tr("Use it") : remark.fixLabel);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, index] {
                const std::function<void()> fix = m_remarks.at(index).fix;
                fix();
            });
            line->addWidget(button, 0, Qt::AlignTop);
        }
        layout()->addWidget(row);
    }
    setHidden(m_remarks.empty());
    if (window()->isVisible() && findChild<QPushButton *>())
        tabInReadingOrder(*window());
}

QString Remarks::text() const
{
    QStringList lines;
    for (const Remark &remark : m_remarks)
        lines << remark.text;
    return lines.join('\n');
}

} // namespace cw
