#pragma once

#include "answer/answer.h"

#include <QWidget>

/// The parts of a card that say how its answer came about.
namespace rowan {

/// Fills `layout` with what was done, in order.
void listSteps(QLayout &layout, const Answer &answer);
/// Fills `layout` with the checks that found nothing.
void listPassedChecks(QLayout &layout, const Answer &answer);
/// Such as “1.9 s · 1,240 tokens”.
QString costLine(const Answer &answer);
/// Opens a window with every request, exactly as it was sent.
void showSentRequests(QWidget *parent, const Answer &answer);
/// The requests as one text.
QString requestsText(const QList<QList<Message>> &requests);

} // namespace rowan
