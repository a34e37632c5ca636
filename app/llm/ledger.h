#pragma once

#include "llm/provider.h"

/// Every call to a model, failed and stopped ones too, in Rowan's database. Reading blocks.
namespace rowan::ledger {

/// The saved chat, and the answer in it, that a call was made for.
struct Payer
{
    QString chat;
    int answer = 0;
};

/// Returns at once. A call that belongs to no saved chat leaves only its figures.
void record(const Payer &payer, const Connection &connection, const QList<Message> &prompt,
            const ModelReply &reply);

/// Fails if a recorded call is not on disk, and still cannot be put there.
Result<> flush();

struct Totals
{
    qint64 calls = 0;
    Usage usage;
};
struct Overview
{
    Totals chat;
    Totals month;
    Totals lifetime;
    /// Over the lifetime, dearest first.
    QList<std::pair<QString, Totals>> models;
};
Result<Overview> overview(const QString &chat = {});
Result<Totals> ofChat(const QString &chat);
/// In this calendar month.
Result<Totals> thisMonth();

/// A line of a table of totals, and that table's headings.
QStringList cells(const QString &title, const Totals &totals);
QStringList headings();

/// Gives `write` one JSON object with "summary" and "interactions", piece by piece.
Result<> report(const std::function<void(QByteArrayView)> &write);

} // namespace rowan::ledger
