#include "plan/HelpPane.h"

#include "base/Tr.h"
#include "widgets/Layouts.h"
#include "widgets/PlainLabel.h"
#include "widgets/Theme.h"

namespace cw {

HelpPane::HelpPane(QWidget *parent)
    : QFrame(parent), m_title(new PlainLabel), m_text(new PlainLabel), m_facts(new PlainLabel)
{
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    // The form above it must not jump as the pointer moves.
    setFixedHeight(6 * fontMetrics().height());
    m_title->setFont(scaledFont(font(), 1));
    m_text->setObjectName("help");
    m_facts->setMuted();
    m_facts->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_title->setWordWrap(false);
    m_facts->setWordWrap(false);
    m_facts->setAlignment(Qt::AlignRight);
    m_facts->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setAlignment(Qt::AlignTop);
    setLayout(columnOf({rowOf({m_title, {m_facts, 1}}), {scrollerOf(m_text), 1}}));
    m_text->setAutoFillBackground(false);
}

void HelpPane::showOption(const Option &option)
{
    const auto *list = std::get_if<LinesField>(&option.field);
    const bool takesPatterns = list && list->kind == LinesField::Kind::Patterns;
    const QString initial = option.text(Profile()).replace('\n', ", ");
    m_title->setText(Tr::tr(option.label).remove('&'));
    m_text->setText(Tr::tr(option.help) +
                    (takesPatterns ? ' ' + tr("One pattern per line, and any line may match. A pattern must match the "
                                              "whole text, and ignores letter case.")
                                   : QString()));
    m_facts->setText(tr("%1, default: %2").arg(option.name, initial.isEmpty() ? tr("none") : initial));
}

} // namespace cw
