<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Rowan</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（隐藏）</translation>
    </message>
    <message>
        <source>%1 It says: “%2”</source>
        <translation>%1 对方的消息：“%2”</translation>
    </message>
    <message>
        <source>%1 The filter uses that spelling.</source>
        <translation>%1 筛选已采用该写法。</translation>
    </message>
    <message>
        <source>%1 The key works until Rowan closes. To keep it, put it in %2.</source>
        <translation>%1 密钥在 Rowan 关闭前有效。如需保留，请将其写入 %2。</translation>
    </message>
    <message>
        <source>%1 The secret works until Rowan closes.</source>
        <translation>%1 凭据在 Rowan 关闭前有效。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 and %2 are in different places, so one query cannot read both.</source>
        <translation>%1 和 %2 位于不同位置，一条查询无法同时读取。</translation>
    </message>
    <message>
        <source>%1 and %2 do not have the same columns.</source>
        <translation>%1 和 %2 的列不同。</translation>
    </message>
    <message>
        <source>%1 answered with status %2.</source>
        <translation>%1 返回了状态 %2。</translation>
    </message>
    <message>
        <source>%1 at a time; Ctrl+G goes to any row</source>
        <translation>每次显示 %1 行；按 Ctrl+G 可转到任意行</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 · 按 %2 统计</translation>
    </message>
    <message>
        <source>%1 by month</source>
        <translation>每月%1</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2.</source>
        <translation>无法使用 %1：%2。</translation>
    </message>
    <message>
        <source>%1 changed on disk, and is read again</source>
        <translation>%1 已在磁盘上更改，正在重新读取</translation>
    </message>
    <message>
        <source>%1 could not be found.</source>
        <translation>找不到 %1。</translation>
    </message>
    <message>
        <source>%1 could not be installed: %2</source>
        <translation>无法安装 %1：%2</translation>
    </message>
    <message>
        <source>%1 could not be reached: %2.</source>
        <translation>无法连接 %1：%2。</translation>
    </message>
    <message>
        <source>%1 did not let %2 in.</source>
        <translation>%1 拒绝了 %2 的访问。</translation>
    </message>
    <message>
        <source>%1 does not answer like Trino.</source>
        <translation>%1 的响应不像 Trino。</translation>
    </message>
    <message>
        <source>%1 for a million tokens in, and %2 out.</source>
        <translation>每百万输入词元 %1，输出 %2。</translation>
    </message>
    <message>
        <source>%1 had not finished its reply after %2.</source>
        <translation>%1 在 %2后仍未完成回复。</translation>
    </message>
    <message>
        <source>%1 has changed or gone since it was read.</source>
        <translation>%1 在读取后已更改或已不存在。</translation>
    </message>
    <message>
        <source>%1 has no answer. %2</source>
        <translation>%1 没有答案。%2</translation>
    </message>
    <message>
        <source>%1 has no replacement, so it comes from its old source.</source>
        <translation>%1 没有替代表，因此取自原来的来源。</translation>
    </message>
    <message>
        <source>%1 has the most %2, with %3, ahead of %4 with %5.</source>
        <translation>%1 的 %2 最多，为 %3；其次是 %4，为 %5。</translation>
    </message>
    <message>
        <source>%1 holds no certificate.</source>
        <translation>%1 中没有证书。</translation>
    </message>
    <message>
        <source>%1 in the archive was not opened. %2</source>
        <translation>压缩包中的 %1 未能打开。%2</translation>
    </message>
    <message>
        <source>%1 is a source, and Rowan never changes those.</source>
        <translation>%1 是源文件，Rowan 从不更改源文件。</translation>
    </message>
    <message>
        <source>%1 is among Rowan&apos;s own files.</source>
        <translation>%1 位于 Rowan 自己的文件之中。</translation>
    </message>
    <message numerus="yes">
        <source>%1 is busy. Trying again in %n second(s)</source>
        <translation>
            <numerusform>%1 正忙，%n 秒后重试</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is damaged: %2</source>
        <translation>%1 已损坏：%2</translation>
    </message>
    <message>
        <source>%1 is free.</source>
        <translation>可用空间 %1。</translation>
    </message>
    <message>
        <source>%1 is highest, at %2.</source>
        <translation>%1 最高，为 %2。</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a model to download.</source>
        <translation>%1 既不是文件，也不是可下载的模型。</translation>
    </message>
    <message>
        <source>%1 is not a GGUF model file.</source>
        <translation>%1 不是 GGUF 模型文件。</translation>
    </message>
    <message>
        <source>%1 is now a fallback. With --provider local it is never asked.</source>
        <translation>%1 现在是备用模型。使用 --provider local 时不会调用它。</translation>
    </message>
    <message>
        <source>%1 is on a server, where only SQL can read it.</source>
        <translation>%1 位于服务器上，只能用 SQL 读取。</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline.</source>
        <translation>%1 已就绪，可离线使用。</translation>
    </message>
    <message>
        <source>%1 is ready, and works offline. “rowan doctor --quiz” tests it.</source>
        <translation>%1 已就绪，可离线使用。可用“rowan doctor --quiz”测试。</translation>
    </message>
    <message>
        <source>%1 is sound.</source>
        <translation>%1 完好。</translation>
    </message>
    <message>
        <source>%1 is the sum of the other rows in “%2”, but nothing else marks it as a total, so it stays a row.</source>
        <translation>%1 等于“%2”中其他各行之和，但没有别的迹象表明它是合计，因此仍保留为一行。</translation>
    </message>
    <message>
        <source>%1 matches none of the chat&apos;s tables, and is not used.</source>
        <translation>%1 与对话中的任何表都不匹配，未被使用。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2 checks passed</source>
        <translation>%2 项检查中通过 %1 项</translation>
    </message>
    <message>
        <source>%1 of %2 questions answered.</source>
        <translation>%2 个问题中已回答 %1 个。</translation>
    </message>
    <message>
        <source>%1 of %2 right, in %3 (%4).</source>
        <translation>%2 题中答对 %1 题，用时 %3（%4）。</translation>
    </message>
    <message>
        <source>%1 plus unknown</source>
        <translation>%1，另有未知费用</translation>
    </message>
    <message>
        <source>%1 rows × %2 columns read</source>
        <translation>已读取 %1 行 × %2 列</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 在 %2内没有发送任何内容。</translation>
    </message>
    <message>
        <source>%1 stands for %2.</source>
        <translation>%1 代替 %2。</translation>
    </message>
    <message>
        <source>%1 stays a row, since it does not add up: it says %2 for “%3”, and the other rows come to %4.</source>
        <translation>%1 因加总不符而仍保留为一行：其“%3”为 %2，而其他各行之和为 %4。</translation>
    </message>
    <message>
        <source>%1 to under %2</source>
        <translation>%1 至 %2（不含）</translation>
    </message>
    <message>
        <source>%1 wants a password or token, which Rowan sends only over TLS.</source>
        <translation>%1 需要密码或令牌，而 Rowan 只通过 TLS 发送它们。</translation>
    </message>
    <message>
        <source>%1 — Rowan</source>
        <translation>%1 — Rowan</translation>
    </message>
    <message>
        <source>%1, a whole number</source>
        <translation>%1，整数</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1，密钥 %2</translation>
    </message>
    <message>
        <source>%1, with a fraction</source>
        <translation>%1，带小数</translation>
    </message>
    <message>
        <source>%1. Edit it and run it again, with no model.</source>
        <translation>%1。可编辑后重新运行，无需模型。</translation>
    </message>
    <message>
        <source>%1: %2 rows × %3 columns</source>
        <translation>%1：%2 行 × %3 列</translation>
    </message>
    <message>
        <source>%1B</source>
        <translation>%1B</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>Short forms of a trillion, a billion, a million and a thousand, for chart labels.</extracomment>
        <translation>%1T</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1K</translation>
    </message>
    <message numerus="yes">
        <source>%Ln answer(s)</source>
        <translation>
            <numerusform>%Ln 个回答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blank cell(s)</source>
        <translation>
            <numerusform>%Ln 个空单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) changed</source>
        <translation>
            <numerusform>更改了 %Ln 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) hold an error such as #DIV/0!, and no value</source>
        <translation>
            <numerusform>%Ln 个单元格含有 #DIV/0! 之类的错误，没有值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) not valid in %1 became “�”.</source>
        <translation>
            <numerusform>%Ln 个在 %1 中无效的字符已变为“�”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) have no saved result and are blank; save the workbook from a spreadsheet program to fill them</source>
        <translation>
            <numerusform>%Ln 个公式没有保存结果，显示为空；请用电子表格程序保存该工作簿以填入结果</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hidden column(s)</source>
        <translation>
            <numerusform>%Ln 个隐藏列</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln missing-value marker(s)</source>
        <translation>
            <numerusform>%Ln 个缺失值标记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more total(s) do not add up.</source>
        <translation>
            <numerusform>另有 %Ln 个合计加总不符。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) are hidden in the workbook. They are included here.</source>
        <translation>
            <numerusform>工作簿中隐藏了 %Ln 行，此处已包含。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) removed</source>
        <translation>
            <numerusform>删除了 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside</source>
        <translation>
            <numerusform>已搁置 %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) set aside (%1): line(s) %2</source>
        <translation>
            <numerusform>已搁置 %Ln 行（%1）：第 %2 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln token(s)</source>
        <translation>
            <numerusform>%Ln 个词元</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s)</source>
        <translation>
            <numerusform>%Ln 个无法读取的单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unreadable cell(s) left blank, such as “%1” on line %2</source>
        <translation>
            <numerusform>%Ln 个无法读取的单元格已留空，如第 %2 行的“%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s)</source>
        <translation>
            <numerusform>%Ln 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>通过 %n 项检查</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fallback(s)</source>
        <translation>
            <numerusform>%n 个备用模型</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) have the same columns: %1.</source>
        <translation>
            <numerusform>%n 个表的列相同：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;About Rowan</source>
        <translation>关于 Rowan(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Chat</source>
        <translation>对话(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Clear This List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close Table</source>
        <translation>关闭表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete the Last Answer</source>
        <translation>删除最后一个回答(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Diagnostics…</source>
        <translation>诊断(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find in Table</source>
        <translation>在表中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to Row…</source>
        <translation>转到行(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How This Table Was Read…</source>
        <translation>此表的读取方式(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Include Code in Exports</source>
        <translation>导出时包含代码(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Install Python</source>
        <translation>安装 Python(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Chat</source>
        <translation>新对话(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Table</source>
        <translation>下一个表(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste as a Table</source>
        <translation>粘贴为表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run on Another File…</source>
        <translation>对另一个文件运行(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save Rows As…</source>
        <translation>将行另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Search the Chats</source>
        <translation>搜索对话(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Sort or Filter Column…</source>
        <translation>排序或筛选列(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Test This Model…</source>
        <translation>测试此模型(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Undo Delete</source>
        <translation>撤销删除(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Usage and Spending…</source>
        <translation>用量与费用(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>(blank)</source>
        <translation>（空）</translation>
    </message>
    <message>
        <source>(undefined)</source>
        <translation>（未定义）</translation>
    </message>
    <message>
        <source>--%1 takes a file that ends in one of: %2.</source>
        <translation>--%1 需要以下扩展名之一的文件：%2。</translation>
    </message>
    <message>
        <source>--%1 takes a number above 0, up to %2.</source>
        <translation>--%1 需要大于 0 且不超过 %2 的数。</translation>
    </message>
    <message>
        <source>--%1 takes one of: %2.</source>
        <translation>--%1 需要以下值之一：%2。</translation>
    </message>
    <message>
        <source>--questions does not go with -q, --chart or --table.</source>
        <translation>--questions 不能与 -q、--chart 或 --table 同时使用。</translation>
    </message>
    <message>
        <source>--rename names the column “%1”, which the new files do not have.</source>
        <translation>--rename 指定了列“%1”，但新文件中没有该列。</translation>
    </message>
    <message>
        <source>--rename takes OLD=NEW.</source>
        <translation>--rename 的格式为 旧名=新名。</translation>
    </message>
    <message>
        <source>--stream goes only with --questions.</source>
        <translation>--stream 只能与 --questions 一起使用。</translation>
    </message>
    <message>
        <source>0 means no cap. A model whose price is unknown is not counted; add prices in %1.</source>
        <translation>0 表示不设上限。价格未知的模型不计入；可在 %1 中添加价格。</translation>
    </message>
    <message>
        <source>A cell that says NULL counts as missing.</source>
        <translation>内容为 NULL 的单元格计为缺失。</translation>
    </message>
    <message>
        <source>A check sent it back</source>
        <translation>一项检查将其退回</translation>
    </message>
    <message numerus="yes">
        <source>A conversion blanked %Ln cell(s) that held something, such as “%1”.</source>
        <translation>
            <numerusform>一次转换清空了 %Ln 个有内容的单元格，如“%1”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %n question(s) is ready.</source>
        <translation>
            <numerusform>包含 %n 个问题的列表已就绪。</numerusform>
        </translation>
    </message>
    <message>
        <source>A model writes the code; your computer runs it. When one fails with every key, the next is tried.</source>
        <translation>模型编写代码，由您的电脑运行。某个模型的所有密钥都失败时，会尝试下一个。</translation>
    </message>
    <message>
        <source>A password or token does not belong in an address.</source>
        <translation>地址中不应包含密码或令牌。</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name, so this is not allowed:</source>
        <translation>查询只能按名称读取已打开的表，因此不允许使用：</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name.</source>
        <translation>查询只能按名称读取已打开的表。</translation>
    </message>
    <message>
        <source>A query can read only the open tables, by name. For a field of a row, write (table.column).field.</source>
        <translation>查询只能按名称读取已打开的表。要读取结构中的字段，请写成 (表.列).字段。</translation>
    </message>
    <message>
        <source>A question is still being answered.</source>
        <translation>仍有问题正在回答中。</translation>
    </message>
    <message>
        <source>A sample: %1</source>
        <translation>样本：%1</translation>
    </message>
    <message>
        <source>A sample: %1 of about %2</source>
        <translation>样本：%1，共约 %2 行</translation>
    </message>
    <message>
        <source>A sheet holds at most %1 columns.</source>
        <translation>一个工作表最多容纳 %1 列。</translation>
    </message>
    <message>
        <source>Add a fallback</source>
        <translation>添加备用模型</translation>
    </message>
    <message>
        <source>Add credit, or connect another model.</source>
        <translation>请充值，或连接其他模型。</translation>
    </message>
    <message>
        <source>Add its price to %1.</source>
        <translation>请将其价格添加到 %1。</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Also labels such as regions, rough ranges and rounded totals, each about five rows or more. Names, addresses and free text are held back as far as Rowan can tell them: check the preview.</source>
        <translation>另含地区等标签、大致范围和取整后的合计，每项至少涉及五行。Rowan 能识别的姓名、地址和自由文本不会发送：请查看预览。</translation>
    </message>
    <message>
        <source>Also real cells, whatever they hold: three rows of each table, and up to 20 rows of any result.</source>
        <translation>另含真实单元格，无论其内容：每个表三行，每个结果最多 20 行。</translation>
    </message>
    <message>
        <source>Another OpenAI-compatible service</source>
        <translation>其他兼容 OpenAI 的服务</translation>
    </message>
    <message>
        <source>Another Rowan is downloading %1.</source>
        <translation>另一个 Rowan 正在下载 %1。</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for a question.</source>
        <translation>再次调用将超过每个问题 %1 的费用上限。</translation>
    </message>
    <message>
        <source>Another call would pass the spending cap of %1 for this month.</source>
        <translation>再次调用将超过本月 %1 的费用上限。</translation>
    </message>
    <message>
        <source>Another table starts on line %1, and was opened as a table of its own.</source>
        <translation>另一个表从第 %1 行开始，已单独打开。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Answer copied</source>
        <translation>已复制回答</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积图</translation>
    </message>
    <message>
        <source>As in the table</source>
        <translation>与表中一致</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>重新提问</translation>
    </message>
    <message>
        <source>Ask a &amp;List of Questions…</source>
        <translation>批量提问(&amp;L)…</translation>
    </message>
    <message>
        <source>Ask a list of questions</source>
        <translation>批量提问</translation>
    </message>
    <message>
        <source>Ask a question…</source>
        <translation>输入问题…</translation>
    </message>
    <message>
        <source>Ask about %1…</source>
        <translation>询问 %1…</translation>
    </message>
    <message numerus="yes">
        <source>Ask about only the %Ln filtered row(s)</source>
        <translation>
            <numerusform>仅针对筛选出的 %Ln 行提问</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask about only the filtered rows</source>
        <translation>仅针对筛选出的行提问</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>重新提问</translation>
    </message>
    <message>
        <source>Ask for less, or raise --timeout.</source>
        <translation>请减少查询量，或调高 --timeout。</translation>
    </message>
    <message>
        <source>Ask for the rows that you want, and save that answer&apos;s table.</source>
        <translation>请先查询所需的行，再保存该回答中的表。</translation>
    </message>
    <message>
        <source>Ask in another language, or choose another model.</source>
        <translation>请换一种语言提问，或选择其他模型。</translation>
    </message>
    <message>
        <source>Ask in your own words, or type SQL. These are ready to run, with no model:</source>
        <translation>用自己的话提问，或输入 SQL。以下问题无需模型即可运行：</translation>
    </message>
    <message>
        <source>Ask its owner for access.</source>
        <translation>请向其所有者申请访问权限。</translation>
    </message>
    <message>
        <source>Ask the question again first.</source>
        <translation>请先重新提问。</translation>
    </message>
    <message>
        <source>Ask the server first, and choose Keep as a Table on that answer.</source>
        <translation>请先查询服务器，再对该回答选择“保留为表”。</translation>
    </message>
    <message>
        <source>Ask them</source>
        <translation>开始提问</translation>
    </message>
    <message>
        <source>Asked again</source>
        <translation>重新提问</translation>
    </message>
    <message>
        <source>Asked again, because the whole file changed what a column holds</source>
        <translation>读完整个文件后某列的类型有变，已重新提问</translation>
    </message>
    <message numerus="yes">
        <source>Asking %n question(s)…</source>
        <translation>
            <numerusform>正在提出 %n 个问题…</numerusform>
        </translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>正在询问服务器…</translation>
    </message>
    <message>
        <source>Asking the service…</source>
        <translation>正在询问服务…</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>假设：%1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Back to File Order</source>
        <translation>恢复文件顺序</translation>
    </message>
    <message>
        <source>Back to columns</source>
        <translation>恢复为列</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>Being verified. %1…</source>
        <translation>正在核验。%1…</translation>
    </message>
    <message>
        <source>Box plot</source>
        <translation>箱线图</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>C&amp;lear the Cache</source>
        <translation>清除缓存(&amp;L)</translation>
    </message>
    <message>
        <source>CSV, Excel, JSON, Parquet or SQLite, or cells pasted from a spreadsheet.
Every figure is computed on this computer.</source>
        <translation>CSV、Excel、JSON、Parquet、SQLite，或从电子表格粘贴的单元格。
每个数字都在这台电脑上算出。</translation>
    </message>
    <message>
        <source>Cache cleared, but for %1 that open tables use</source>
        <translation>缓存已清除，已打开的表仍占用 %1</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Catalogs, schemas and tables</source>
        <translation>目录、模式和表</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cells copied</source>
        <translation>已复制单元格</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Chart changed</source>
        <translation>图表已更改</translation>
    </message>
    <message>
        <source>Chart copied</source>
        <translation>已复制图表</translation>
    </message>
    <message>
        <source>Chats</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Check HTTPS_PROXY, HTTP_PROXY and ALL_PROXY. An address there starts with http:// or socks5://.</source>
        <translation>请检查 HTTPS_PROXY、HTTP_PROXY 和 ALL_PROXY。其中的地址应以 http:// 或 socks5:// 开头。</translation>
    </message>
    <message>
        <source>Check that the file is a table.</source>
        <translation>请确认该文件是表格。</translation>
    </message>
    <message>
        <source>Check that values holding the separator are in quotes.</source>
        <translation>请确认含分隔符的值已加引号。</translation>
    </message>
    <message>
        <source>Check the address and the model&apos;s name.</source>
        <translation>请检查地址和模型名称。</translation>
    </message>
    <message>
        <source>Check the address and your connection.</source>
        <translation>请检查地址和网络连接。</translation>
    </message>
    <message>
        <source>Check the address, your connection and any proxy.</source>
        <translation>请检查地址、网络连接和代理。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>Check the address; it usually ends in /v1.</source>
        <translation>请检查地址；通常以 /v1 结尾。</translation>
    </message>
    <message>
        <source>Check the connection and any proxy.</source>
        <translation>请检查网络连接和代理。</translation>
    </message>
    <message>
        <source>Check the folder and its free space.</source>
        <translation>请检查文件夹及其可用空间。</translation>
    </message>
    <message>
        <source>Check the folder&apos;s permissions.</source>
        <translation>请检查文件夹的权限。</translation>
    </message>
    <message>
        <source>Check the free disk space.</source>
        <translation>请检查磁盘可用空间。</translation>
    </message>
    <message>
        <source>Check the internet connection and try again.</source>
        <translation>请检查网络连接后重试。</translation>
    </message>
    <message>
        <source>Check the key in Model &gt; Connect, or in its variable.</source>
        <translation>请在“模型 &gt; 连接”或相应的环境变量中检查密钥。</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>请检查名称和文件夹。</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>正在检查结果</translation>
    </message>
    <message>
        <source>Choose Model &gt; Connect, run “rowan setup” for one on this computer, or set a key such as OPENAI_API_KEY.</source>
        <translation>请选择“模型 &gt; 连接”，运行“rowan setup”安装本机模型，或设置 OPENAI_API_KEY 等密钥。</translation>
    </message>
    <message>
        <source>Choose Model &gt; Install Python in the window.</source>
        <translation>请在窗口中选择“模型 &gt; 安装 Python”。</translation>
    </message>
    <message>
        <source>Choose Model &gt; SQL Only, and report this.</source>
        <translation>请选择“模型 &gt; 仅 SQL”，并报告此问题。</translation>
    </message>
    <message>
        <source>Choose a file of the same kind.</source>
        <translation>请选择同类文件。</translation>
    </message>
    <message>
        <source>Choose a file that ends in .gguf.</source>
        <translation>请选择以 .gguf 结尾的文件。</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Choose another in Model &gt; Connect.</source>
        <translation>请在“模型 &gt; 连接”中另选一个。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Choose “Use it in questions” above the table, or add --hidden-sheets.</source>
        <translation>请在表格上方选择“用于提问”，或加上 --hidden-sheets。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭 %1</translation>
    </message>
    <message>
        <source>Close it there first.</source>
        <translation>请先在那里关闭它。</translation>
    </message>
    <message>
        <source>Close some tables, or use a model with a longer context.</source>
        <translation>请关闭一些表，或使用上下文更长的模型。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colours as the &amp;System</source>
        <translation>颜色跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column &amp;Profile</source>
        <translation>列概况(&amp;P)</translation>
    </message>
    <message>
        <source>Column “%1” differs between the tables: %2 in %3, and %4 in %5.</source>
        <translation>列“%1”在各表中不一致：在 %3 中为%2，在 %5 中为%4。</translation>
    </message>
    <message>
        <source>Column “%1” has a text longer than the %2 characters that a cell holds.</source>
        <translation>列“%1”中有文本超过单元格可容纳的 %2 个字符。</translation>
    </message>
    <message>
        <source>Column “%1” has many new values.</source>
        <translation>列“%1”有许多新值。</translation>
    </message>
    <message>
        <source>Column “%1” has new values: %2.</source>
        <translation>列“%1”有新值：%2。</translation>
    </message>
    <message>
        <source>Column “%1” held %2, and now holds %3.</source>
        <translation>列“%1”原为%2，现为%3。</translation>
    </message>
    <message>
        <source>Column “%1” is kept as text: %2.</source>
        <translation>列“%1”保留为文本：%2。</translation>
    </message>
    <message>
        <source>Column “%1” is missing, and may have been renamed “%2”.</source>
        <translation>缺少列“%1”，它可能已改名为“%2”。</translation>
    </message>
    <message>
        <source>Column “%1” is missing.</source>
        <translation>缺少列“%1”。</translation>
    </message>
    <message>
        <source>Column “%1” is new.</source>
        <translation>列“%1”是新增的。</translation>
    </message>
    <message>
        <source>Column “%1” is now called “%2”, and is used in its place.</source>
        <translation>列“%1”现名为“%2”，已代替使用。</translation>
    </message>
    <message>
        <source>Column “%1”: %2.</source>
        <translation>列“%1”：%2。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Columns and notes</source>
        <translation>列与备注</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Complete a column&apos;s name</source>
        <translation>补全列名</translation>
    </message>
    <message>
        <source>Compute it again</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>Computed again</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>Computed by Rowan from %1, on %2.</source>
        <translation>由 Rowan 于 %2根据 %1 计算。</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Confined code could neither read your settings nor open a socket.</source>
        <translation>受隔离的代码既无法读取您的设置，也无法打开套接字。</translation>
    </message>
    <message>
        <source>Confined code could still use: %1.</source>
        <translation>受隔离的代码仍能使用：%1。</translation>
    </message>
    <message>
        <source>Confinement</source>
        <translation>隔离</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect &amp;to %1…</source>
        <translation>连接到 %1(&amp;T)…</translation>
    </message>
    <message>
        <source>Connect a model…</source>
        <translation>连接模型…</translation>
    </message>
    <message>
        <source>Connect a stronger model.</source>
        <translation>请连接更强的模型。</translation>
    </message>
    <message>
        <source>Connect to %1</source>
        <translation>连接到 %1</translation>
    </message>
    <message>
        <source>Connect to its HTTPS port.</source>
        <translation>请连接其 HTTPS 端口。</translation>
    </message>
    <message numerus="yes">
        <source>Converting “%1” blanks %Ln cell(s) that held something, such as “%2”.</source>
        <translation>
            <numerusform>转换“%1”会清空 %Ln 个有内容的单元格，如“%2”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>复制图形</translation>
    </message>
    <message>
        <source>Copy at least two rows of cells, a file or a web address.</source>
        <translation>请复制至少两行单元格、一个文件或一个网址。</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>请重新复制或下载。</translation>
    </message>
    <message>
        <source>Copy or save the chart</source>
        <translation>复制或保存图表</translation>
    </message>
    <message>
        <source>Copy the Last &amp;Answer</source>
        <translation>复制最后一个回答(&amp;A)</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制回答</translation>
    </message>
    <message>
        <source>Copy the chart</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>Copy with Headers</source>
        <translation>连同表头复制</translation>
    </message>
    <message>
        <source>Correct or delete that file.</source>
        <translation>请更正或删除该文件。</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已更正</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>费用</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>无法删除 %1。</translation>
    </message>
    <message>
        <source>Could not open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>Could not open %1: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Date, day first</source>
        <translation>日期，日在前</translation>
    </message>
    <message>
        <source>Date, month first</source>
        <translation>日期，月在前</translation>
    </message>
    <message>
        <source>Date, year first</source>
        <translation>日期，年在前</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete “%1” and its results for good?</source>
        <translation>要永久删除“%1”及其结果吗？</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>不同值</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Double-check</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Double-checked</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>Download it yourself and open the file.</source>
        <translation>请自行下载后打开该文件。</translation>
    </message>
    <message>
        <source>Downloading %1: %2 of %3</source>
        <translation>正在下载 %1：%2 / %3</translation>
    </message>
    <message>
        <source>Drop a file on the window, or choose File &gt; Open.</source>
        <translation>请将文件拖到窗口中，或选择“文件 &gt; 打开”。</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>将表格拖到此处</translation>
    </message>
    <message>
        <source>DuckDB %1 read and queried the sample.</source>
        <translation>DuckDB %1 已读取并查询示例。</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>时长（秒）</translation>
    </message>
    <message>
        <source>Each answer is followed by the code that computes it. Here nothing confines that code, so read it before you run it.</source>
        <translation>每个回答后面都附有计算它的代码。此处的代码不受隔离，请先阅读再运行。</translation>
    </message>
    <message>
        <source>Each chat is saved here as you go.</source>
        <translation>每个对话都会随时保存在这里。</translation>
    </message>
    <message>
        <source>Each filter value occurs in its column, in no other spelling.</source>
        <translation>每个筛选值都出现在对应列中，且没有其他写法。</translation>
    </message>
    <message>
        <source>Each model is sent one word to repeat, and none of your data. The report holds no key.</source>
        <translation>只向每个模型发送一个供其复述的词，不发送您的数据。报告中不含密钥。</translation>
    </message>
    <message>
        <source>Each period is now a row of its own.</source>
        <translation>每个期间现在各占一行。</translation>
    </message>
    <message>
        <source>Edit the chart</source>
        <translation>编辑图表</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Eight questions about Rowan&apos;s sample, each compared with its known answer.</source>
        <translation>针对 Rowan 示例的八个问题，逐一与已知答案比较。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>End the name with one of: %1.</source>
        <translation>名称须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Enter a password or token in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>请在“文件 &gt; 连接到 Trino”中输入密码或令牌，或设置 TRINO_HOST 以及 TRINO_PASSWORD 或 TRINO_TOKEN。</translation>
    </message>
    <message>
        <source>Enter it in File &gt; Connect to Trino, or set TRINO_HOST with TRINO_PASSWORD or TRINO_TOKEN.</source>
        <translation>请在“文件 &gt; 连接到 Trino”中输入，或设置 TRINO_HOST 以及 TRINO_PASSWORD 或 TRINO_TOKEN。</translation>
    </message>
    <message>
        <source>Enter one in Model &gt; Connect, or set the service&apos;s key variable.</source>
        <translation>请在“模型 &gt; 连接”中输入，或设置该服务的密钥环境变量。</translation>
    </message>
    <message>
        <source>Every call to a model counts, failed and stopped ones too.</source>
        <translation>每次模型调用都会计入，包括失败和已停止的调用。</translation>
    </message>
    <message>
        <source>Every figure in the text comes from the result, the question or the code.</source>
        <translation>文字中的每个数字都来自结果、问题或代码。</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 failed, 2 wrong call, 3 the model asked a question back.</source>
        <translation>退出状态：0 完成，1 失败，2 调用有误，3 模型提出了反问。</translation>
    </message>
    <message>
        <source>Explain for a Colleague</source>
        <translation>为同事讲解</translation>
    </message>
    <message>
        <source>Explain for a colleague: %1</source>
        <translation>为同事讲解：%1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>导出为 JSON…</translation>
    </message>
    <message>
        <source>Export it as CSV.</source>
        <translation>请将其导出为 CSV。</translation>
    </message>
    <message>
        <source>Export or download it again.</source>
        <translation>请重新导出或下载。</translation>
    </message>
    <message>
        <source>Export or unpack it as CSV.</source>
        <translation>请将其导出或解压为 CSV。</translation>
    </message>
    <message>
        <source>FILE is a path, an http(s) address, %1,
or - for standard input (the table “stdin”).
CHAT is an id from “rowan history”, the start of one, or “last”.</source>
        <translation>FILE 可以是路径、http(s) 地址、%1，
或用 - 表示标准输入（表名为“stdin”）。
CHAT 是“rowan history”中的 ID、其开头部分或“last”。</translation>
    </message>
    <message>
        <source>Fell back to %1</source>
        <translation>已改用 %1</translation>
    </message>
    <message>
        <source>Fetches tiles from OpenStreetMap, which then learns the area you are looking at.</source>
        <translation>从 OpenStreetMap 获取地图瓦片，对方会因此得知您查看的区域。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图形</translation>
    </message>
    <message>
        <source>Figure copied</source>
        <translation>已复制图形</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter…</source>
        <translation>筛选…</translation>
    </message>
    <message>
        <source>Find in the table</source>
        <translation>在表中查找</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Finish it in Model &gt; Connect, or with “rowan setup”.</source>
        <translation>请在“模型 &gt; 连接”中或用“rowan setup”完成安装。</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>首次回答</translation>
    </message>
    <message>
        <source>First place is a tie between %1 rows.</source>
        <translation>有 %1 行并列第一。</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>解决方法：%1</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>For a calendar month</source>
        <translation>每个自然月</translation>
    </message>
    <message>
        <source>For one question</source>
        <translation>每个问题</translation>
    </message>
    <message>
        <source>Fraction: 0.15 is 15%</source>
        <translation>小数：0.15 即 15%</translation>
    </message>
    <message>
        <source>Free some disk space, or set ROWAN_HOME to a folder you can write to.</source>
        <translation>请释放磁盘空间，或将 ROWAN_HOME 设为可写的文件夹。</translation>
    </message>
    <message>
        <source>Free some memory, or choose another model in Model &gt; Connect.</source>
        <translation>请释放内存，或在“模型 &gt; 连接”中选择其他模型。</translation>
    </message>
    <message>
        <source>Free some space, or set ROWAN_HOME to a folder on another disk.</source>
        <translation>请释放空间，或将 ROWAN_HOME 设为其他磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>GGUF models</source>
        <translation>GGUF 模型</translation>
    </message>
    <message>
        <source>Give a .gguf file, or one of: %1.</source>
        <translation>请指定 .gguf 文件，或以下之一：%1。</translation>
    </message>
    <message>
        <source>Give a query with -e.</source>
        <translation>请用 -e 指定查询。</translation>
    </message>
    <message>
        <source>Give a question with -q.</source>
        <translation>请用 -q 指定问题。</translation>
    </message>
    <message>
        <source>Give more of the id.</source>
        <translation>请提供更完整的 ID。</translation>
    </message>
    <message>
        <source>Give one query at a time.</source>
        <translation>每次只能指定一条查询。</translation>
    </message>
    <message>
        <source>Give the WITH query another name than the table %1.</source>
        <translation>请为 WITH 查询取一个与表 %1 不同的名称。</translation>
    </message>
    <message>
        <source>Give the service&apos;s address with --base-url.</source>
        <translation>请用 --base-url 指定服务地址。</translation>
    </message>
    <message>
        <source>Go to row</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Go to the &amp;Question Box</source>
        <translation>转到提问框(&amp;Q)</translation>
    </message>
    <message>
        <source>Go to the &amp;Table</source>
        <translation>转到表(&amp;T)</translation>
    </message>
    <message>
        <source>Going through the rest…</source>
        <translation>正在处理其余部分…</translation>
    </message>
    <message>
        <source>Greatest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>HTTPS does not work, since OpenSSL could not be loaded.</source>
        <translation>无法加载 OpenSSL，HTTPS 不可用。</translation>
    </message>
    <message>
        <source>Have It &amp;Review Each Result</source>
        <translation>让模型复查每个结果(&amp;R)</translation>
    </message>
    <message>
        <source>Header rows</source>
        <translation>表头行数</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Hide Column</source>
        <translation>隐藏列</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Hours and minutes</source>
        <translation>小时和分钟</translation>
    </message>
    <message>
        <source>How %1 was read</source>
        <translation>%1 的读取方式</translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>If so, add: --rename %1</source>
        <translation>如果是，请加上：--rename %1</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <translation>如果您信任该文件，请先解压。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>In %1, use one of: %2.</source>
        <translation>请在 %1 中使用以下之一：%2。</translation>
    </message>
    <message>
        <source>In its review the model said: %1</source>
        <translation>模型在复查时说：%1</translation>
    </message>
    <message>
        <source>Install Python</source>
        <translation>安装 Python</translation>
    </message>
    <message>
        <source>Install Rowan again.</source>
        <translation>请重新安装 Rowan。</translation>
    </message>
    <message>
        <source>Install one that runs here, or name that model if it may see your questions.</source>
        <translation>请安装一个在本机运行的模型；如果允许该模型看到您的问题，也可以指定它。</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <translation>正在安装 %1</translation>
    </message>
    <message>
        <source>Installing %1: %2</source>
        <translation>正在安装 %1：%2</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Is the first row a header? It reads like a record, so it is kept as private as one until you say.</source>
        <translation>第一行是表头吗？它看起来像一条记录，因此在您确认之前会按记录保密。</translation>
    </message>
    <message>
        <source>It answered in %1.</source>
        <translation>回复用时 %1。</translation>
    </message>
    <message>
        <source>It cannot be saved as “%1”.</source>
        <translation>无法保存为“%1”。</translation>
    </message>
    <message>
        <source>It changed while it was being read.</source>
        <translation>文件在读取过程中发生了更改。</translation>
    </message>
    <message>
        <source>It could not be opened: %1.</source>
        <translation>无法打开：%1。</translation>
    </message>
    <message>
        <source>It could not be read as a file of %1 (%2).</source>
        <translation>无法作为 %1 文件读取（%2）。</translation>
    </message>
    <message>
        <source>It failed</source>
        <translation>运行失败</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 columns.</source>
        <translation>超过了 %1 列的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 rows.</source>
        <translation>超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 tables.</source>
        <translation>超过了 %1 个表的上限。</translation>
    </message>
    <message>
        <source>It holds binary data, not a table.</source>
        <translation>其中是二进制数据，不是表格。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是文件夹。</translation>
    </message>
    <message>
        <source>It is a pipe or a device, not a file.</source>
        <translation>这是管道或设备，不是文件。</translation>
    </message>
    <message>
        <source>It is a record</source>
        <translation>是记录</translation>
    </message>
    <message>
        <source>It is an archive within an archive.</source>
        <translation>这是压缩包中的压缩包。</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>它已损坏。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>It is good enough for everyday questions.</source>
        <translation>足以应对日常问题。</translation>
    </message>
    <message>
        <source>It is installed.</source>
        <translation>已安装。</translation>
    </message>
    <message>
        <source>It is laid out as a report, but is over %1. Only totals below their parts were set aside, and no labels were filled in.</source>
        <translation>它采用报表版式，但超过了 %1。只搁置了位于明细下方的合计，未填充标签。</translation>
    </message>
    <message>
        <source>It is larger than the download limit of %1.</source>
        <translation>超过了 %1 的下载上限。</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1 levels.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>It is not a workbook that can be read (%1).</source>
        <translation>这不是可读取的工作簿（%1）。</translation>
    </message>
    <message>
        <source>It is not good enough.</source>
        <translation>能力不足。</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>It is protected by a password.</source>
        <translation>文件受密码保护。</translation>
    </message>
    <message>
        <source>It is the header</source>
        <translation>是表头</translation>
    </message>
    <message>
        <source>It looks like %1.</source>
        <translation>格式类似 %1。</translation>
    </message>
    <message>
        <source>It manages simple questions only.</source>
        <translation>只能应对简单问题。</translation>
    </message>
    <message>
        <source>It needs %1, and the disk that holds %2 has less free.</source>
        <translation>需要 %1，而 %2 所在磁盘的可用空间不足。</translation>
    </message>
    <message>
        <source>It repeats its cells past the limit.</source>
        <translation>其单元格的重复次数超出限制。</translation>
    </message>
    <message>
        <source>It starts with https://.</source>
        <translation>网址以 https:// 开头。</translation>
    </message>
    <message>
        <source>It then works offline, and nothing leaves this computer.</source>
        <translation>此后可离线使用，任何内容都不会离开这台电脑。</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit of %1.</source>
        <translation>解压后超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>It unpacks to over %1 times its size, which is past the limit.</source>
        <translation>解压后体积超过原来的 %1 倍，超出了上限。</translation>
    </message>
    <message>
        <source>It was written by a newer Rowan.</source>
        <translation>它由更新版本的 Rowan 写入。</translation>
    </message>
    <message>
        <source>Its format is %1, which Rowan does not read.</source>
        <translation>其格式为 %1，Rowan 无法读取。</translation>
    </message>
    <message>
        <source>Its price is unknown, so the spending caps count it as a dear model.</source>
        <translation>其价格未知，因此支出上限按高价模型计算。</translation>
    </message>
    <message>
        <source>K, M and B multiplied out</source>
        <translation>已换算 K、M 和 B</translation>
    </message>
    <message>
        <source>Keep as a Table</source>
        <translation>保留为表</translation>
    </message>
    <message>
        <source>Keep short rows, filled with blanks</source>
        <translation>保留过短的行，以空值补齐</translation>
    </message>
    <message>
        <source>Keep totals and notes as rows</source>
        <translation>将合计和注释保留为行</translation>
    </message>
    <message>
        <source>Kept as the table %1</source>
        <translation>已保留为表 %1</translation>
    </message>
    <message>
        <source>Kept in the system keyring. Empty keeps the present one.</source>
        <translation>保存在系统密钥环中。留空则沿用现有值。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Keys are kept in the system keyring.</source>
        <translation>密钥保存在系统密钥环中。</translation>
    </message>
    <message>
        <source>Kind of secret</source>
        <translation>凭据类型</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Large files need more. Free some space, or run “rowan cache --clear”.</source>
        <translation>大文件需要更多空间。请释放空间，或运行“rowan cache --clear”。</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>从大到小</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>纬度</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Least-squares line, R² = %1.</source>
        <translation>最小二乘直线，R² = %1。</translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln blank value(s).</source>
        <translation>
            <numerusform>未包含 %Ln 个空值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves out %Ln row(s) with a blank position.</source>
        <translation>
            <numerusform>未包含 %Ln 个位置为空的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaves out negative values.</source>
        <translation>未包含负值。</translation>
    </message>
    <message>
        <source>Line</source>
        <comment>of a file</comment>
        <translation>行号</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>折线图</translation>
    </message>
    <message>
        <source>Line %1 is past the limit of %2 for a cell or %3 for a row.</source>
        <translation>第 %1 行超过了每个单元格 %2 或每行 %3 的上限。</translation>
    </message>
    <message>
        <source>List models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>对数刻度</translation>
    </message>
    <message>
        <source>Log scale, which leaves out zero and negative values.</source>
        <translation>对数刻度，未包含零和负值。</translation>
    </message>
    <message>
        <source>Log scale.</source>
        <translation>对数刻度。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>经度</translation>
    </message>
    <message>
        <source>Looking at the data</source>
        <translation>正在查看数据</translation>
    </message>
    <message>
        <source>Lower quartile</source>
        <translation>下四分位数</translation>
    </message>
    <message>
        <source>Lower whisker</source>
        <translation>下须</translation>
    </message>
    <message>
        <source>MMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>Map of points</source>
        <translation>点地图</translation>
    </message>
    <message>
        <source>Map of regions</source>
        <translation>区域地图</translation>
    </message>
    <message>
        <source>Map © OpenStreetMap contributors, openstreetmap.org/copyright</source>
        <translation>地图 © OpenStreetMap 贡献者，openstreetmap.org/copyright</translation>
    </message>
    <message>
        <source>Matching names. Tab takes one.</source>
        <translation>匹配的名称。按 Tab 选用。</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Measurement, which does not add up</source>
        <translation>测量值，不可加总</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Minutes and seconds</source>
        <translation>分钟和秒</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Missing cells in each column are listed below. The highest count is %1.</source>
        <translation>各列缺失的单元格数如下，最多为 %1。</translation>
    </message>
    <message>
        <source>Missing values by column</source>
        <translation>各列的缺失值</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models, in the order they are tried</source>
        <translation>模型，按尝试顺序排列</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>Money in millions</source>
        <translation>金额（百万）</translation>
    </message>
    <message>
        <source>Money in thousands</source>
        <translation>金额（千）</translation>
    </message>
    <message>
        <source>Monthly %1 went from %2 in {month} to %3 in {month[-1]}.</source>
        <translation>每月 %1 从 {month}的 %2 变为 {month[-1]}的 %3。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>最常见</translation>
    </message>
    <message numerus="yes">
        <source>Most of its rows do not have the header&apos;s %n column(s).</source>
        <translation>
            <numerusform>大多数行的列数与表头的 %n 列不符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move into the answers</source>
        <translation>移到回答区</translation>
    </message>
    <message>
        <source>Move that file away, or choose another name.</source>
        <translation>请移走该文件，或换一个名称。</translation>
    </message>
    <message>
        <source>Name a PEM file.</source>
        <translation>请指定 PEM 文件。</translation>
    </message>
    <message>
        <source>Name a chat, and at least one file.</source>
        <translation>请指定一个对话和至少一个文件。</translation>
    </message>
    <message>
        <source>Name a chat, and the file to write.</source>
        <translation>请指定一个对话和要写入的文件。</translation>
    </message>
    <message>
        <source>Name at least one file.</source>
        <translation>请至少指定一个文件。</translation>
    </message>
    <message>
        <source>New chat</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>换行</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新模型</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>没有答案</translation>
    </message>
    <message>
        <source>No blank cells or set-aside rows were left out.</source>
        <translation>没有遗漏空单元格或已搁置的行。</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>不设上限</translation>
    </message>
    <message>
        <source>No chat matches.</source>
        <translation>没有匹配的对话。</translation>
    </message>
    <message>
        <source>No column of the result is plainly the one: %1.</source>
        <translation>无法确定结果中哪一列是所需的：%1。</translation>
    </message>
    <message>
        <source>No conversion blanks a cell that held something.</source>
        <translation>没有转换会清空有内容的单元格。</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>No join repeats or drops the rows being measured.</source>
        <translation>没有连接会重复或丢弃参与计算的行。</translation>
    </message>
    <message>
        <source>No model could answer.</source>
        <translation>没有模型能够回答。</translation>
    </message>
    <message>
        <source>No model is connected yet.</source>
        <translation>尚未连接模型。</translation>
    </message>
    <message>
        <source>No model may see that much of the data.</source>
        <translation>没有模型获准查看这么多数据。</translation>
    </message>
    <message>
        <source>No row of subtotals is summed with its parts.</source>
        <translation>没有小计行与其明细一起求和。</translation>
    </message>
    <message>
        <source>No rows match.</source>
        <translation>没有匹配的行。</translation>
    </message>
    <message>
        <source>No rows meet the query&apos;s conditions.</source>
        <translation>没有行满足查询条件。</translation>
    </message>
    <message>
        <source>No stand-in such as -999 is among the values.</source>
        <translation>值中没有 -999 之类的占位值。</translation>
    </message>
    <message>
        <source>No table in that file has the columns that this chat uses.</source>
        <translation>该文件中没有包含此对话所用列的表。</translation>
    </message>
    <message>
        <source>No table is open.</source>
        <translation>没有打开的表。</translation>
    </message>
    <message>
        <source>Not computed: these are the model&apos;s own words.</source>
        <translation>未经计算：这是模型自己的说法。</translation>
    </message>
    <message>
        <source>Not on the map: %1.</source>
        <translation>未在地图上显示：%1。</translation>
    </message>
    <message>
        <source>Notes for the model</source>
        <translation>给模型的备注</translation>
    </message>
    <message>
        <source>Nothing in “%1” matches “%2”.</source>
        <translation>“%1”中没有与“%2”匹配的内容。</translation>
    </message>
    <message>
        <source>Nothing was computed for this reply.</source>
        <translation>此回复未经任何计算。</translation>
    </message>
    <message>
        <source>Nothing was computed: %1</source>
        <translation>未进行计算：%1</translation>
    </message>
    <message>
        <source>Nothing was set aside.</source>
        <translation>没有搁置任何内容。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Now: changed</source>
        <translation>现在：有变化</translation>
    </message>
    <message>
        <source>Now: the same</source>
        <translation>现在：相同</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Number as 1,234.5</source>
        <translation>数字，如 1,234.5</translation>
    </message>
    <message>
        <source>Number as 1.234,5</source>
        <translation>数字，如 1.234,5</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在这台电脑上</translation>
    </message>
    <message>
        <source>On this computer (installs %1)</source>
        <translation>在这台电脑上（需安装 %1）</translation>
    </message>
    <message>
        <source>Only a sample of this table is here.</source>
        <translation>这里只有此表的样本。</translation>
    </message>
    <message>
        <source>Only one read-only SELECT query can run. Rowan never changes your data.</source>
        <translation>只能运行一条只读的 SELECT 查询。Rowan 从不更改您的数据。</translation>
    </message>
    <message>
        <source>Only the filtered rows</source>
        <translation>仅筛选出的行</translation>
    </message>
    <message>
        <source>Only the rows where %1</source>
        <translation>仅满足 %1 的行</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Large</source>
        <translation>放大查看</translation>
    </message>
    <message>
        <source>Open a CSV, workbook, JSON, Parquet or SQLite file.</source>
        <translation>请打开 CSV、工作簿、JSON、Parquet 或 SQLite 文件。</translation>
    </message>
    <message>
        <source>Open a file to preview what would be sent about it.</source>
        <translation>打开文件即可预览将发送的内容。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>打开另一个文件</translation>
    </message>
    <message>
        <source>Open another file…</source>
        <translation>打开另一个文件…</translation>
    </message>
    <message>
        <source>Open it again once it is fully written.</source>
        <translation>请在写入完成后重新打开。</translation>
    </message>
    <message>
        <source>Open large</source>
        <translation>放大查看</translation>
    </message>
    <message>
        <source>Open one of the files inside it.</source>
        <translation>请打开其中的某个文件。</translation>
    </message>
    <message>
        <source>Open tables</source>
        <translation>已打开的表</translation>
    </message>
    <message>
        <source>Open the Sa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>Open the table that it is about.</source>
        <translation>请打开与之相关的表。</translation>
    </message>
    <message>
        <source>Open the tables</source>
        <translation>打开这些表</translation>
    </message>
    <message>
        <source>Open them side by side instead.</source>
        <translation>请改为分别打开它们。</translation>
    </message>
    <message>
        <source>Open this address</source>
        <translation>打开此地址</translation>
    </message>
    <message>
        <source>Or type a web address, with a question if you like</source>
        <translation>或输入网址，也可以附上问题</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other users can look into %1.</source>
        <translation>其他用户可以查看 %1。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>P&amp;revious Table</source>
        <translation>上一个表(&amp;R)</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>密码或令牌</translation>
    </message>
    <message>
        <source>Percent: 15 is 15%</source>
        <translation>百分数：15 即 15%</translation>
    </message>
    <message>
        <source>Periods run across the columns, from “%1” to “%2”. Trends are easier to ask about with a row for each.</source>
        <translation>期间横向排列在各列中，从“%1”到“%2”。每个期间一行更便于询问趋势。</translation>
    </message>
    <message>
        <source>Pick a model from its list in Model &gt; Connect, or with “rowan models”.</source>
        <translation>请在“模型 &gt; 连接”中或用“rowan models”从列表中选择模型。</translation>
    </message>
    <message>
        <source>Pick some with ?table=NAME&amp;table=NAME, from: %1.</source>
        <translation>请用 ?table=名称&amp;table=名称 从以下表中选择：%1。</translation>
    </message>
    <message>
        <source>Pie</source>
        <translation>饼图</translation>
    </message>
    <message>
        <source>Plain number</source>
        <translation>普通数字</translation>
    </message>
    <message>
        <source>Prefer &amp;Python</source>
        <translation>优先使用 Python(&amp;P)</translation>
    </message>
    <message>
        <source>Price, which does not add up</source>
        <translation>价格，不可加总</translation>
    </message>
    <message>
        <source>Private and writable: %1.</source>
        <translation>私有且可写：%1。</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>概况</translation>
    </message>
    <message>
        <source>Profile of the column</source>
        <translation>列的概况</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Put one on each line.</source>
        <translation>请每行写一个。</translation>
    </message>
    <message>
        <source>Put the question another way.</source>
        <translation>请换一种方式提问。</translation>
    </message>
    <message>
        <source>Put the question more simply.</source>
        <translation>请把问题说得更简单些。</translation>
    </message>
    <message>
        <source>Python %1 ran a step.</source>
        <translation>Python %1 已运行一个步骤。</translation>
    </message>
    <message>
        <source>Python did not start:</source>
        <translation>Python 未能启动：</translation>
    </message>
    <message>
        <source>Python is installed</source>
        <translation>Python 已安装</translation>
    </message>
    <message>
        <source>Python is not installed for Rowan yet.</source>
        <translation>尚未为 Rowan 安装 Python。</translation>
    </message>
    <message>
        <source>Q%1 %2</source>
        <translation>%2年第%1季度</translation>
    </message>
    <message>
        <source>Queries run on the server. Rowan fetches a sample of each table, and the results.</source>
        <translation>查询在服务器上运行。Rowan 只获取每个表的样本和查询结果。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Questions about %1</source>
        <translation>关于 %1 的问题</translation>
    </message>
    <message>
        <source>Questions in your own words need a model. Where should it run? On this computer it is free, private and offline. With a key it is quicker and more often right.</source>
        <translation>用自己的话提问需要模型。要在哪里运行？在这台电脑上运行免费、私密且可离线；使用密钥则更快、更准确。</translation>
    </message>
    <message>
        <source>Queued on the server</source>
        <translation>正在服务器上排队</translation>
    </message>
    <message>
        <source>Raise it in Model &gt; Usage and Spending.</source>
        <translation>请在“模型 &gt; 用量与费用”中调高。</translation>
    </message>
    <message>
        <source>Ran the code</source>
        <translation>已运行代码</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读取为</translation>
    </message>
    <message>
        <source>Read its code before you rely on an answer, or connect a stronger model.</source>
        <translation>采信答案前请先阅读其代码，或连接更强的模型。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Reading the file</source>
        <translation>正在读取文件</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Recall an earlier question</source>
        <translation>调出之前的问题</translation>
    </message>
    <message>
        <source>Record %1: %2</source>
        <translation>第 %1 条记录：%2</translation>
    </message>
    <message>
        <source>Reduced from %1 points, keeping every high and low.</source>
        <translation>由 %1 个点精简而来，保留了所有高点和低点。</translation>
    </message>
    <message>
        <source>Reduced from %1 points: overlapping ones are drawn once.</source>
        <translation>由 %1 个点精简而来：重叠的点只绘制一次。</translation>
    </message>
    <message>
        <source>Reinstall Rowan.</source>
        <translation>请重新安装 Rowan。</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Repairing the code</source>
        <translation>正在修复代码</translation>
    </message>
    <message>
        <source>Request %1 of %2</source>
        <translation>第 %1 个请求，共 %2 个</translation>
    </message>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Restart Rowan.</source>
        <translation>请重启 Rowan。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or move it away to start afresh.</source>
        <translation>请从备份恢复，或将其移走以重新开始。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rowan</source>
        <translation>Rowan</translation>
    </message>
    <message>
        <source>Rowan %1 is free software under the GNU GPL, version 3, with no warranty. It is built on Qt and DuckDB; its maps are made with Natural Earth.</source>
        <translation>Rowan %1 是遵循 GNU GPL 第 3 版的自由软件，不提供任何担保。它基于 Qt 和 DuckDB 构建，地图数据来自 Natural Earth。</translation>
    </message>
    <message>
        <source>Rowan %1 on %2, Linux %3, %4 cores, %5 of memory, Qt %6.</source>
        <translation>Rowan %1，运行于 %2，Linux %3，%4 核，%5 内存，Qt %6。</translation>
    </message>
    <message>
        <source>Rowan also works on the command line:</source>
        <translation>Rowan 也可以在命令行中使用：</translation>
    </message>
    <message>
        <source>Rowan answers questions about tables, with every figure computed on this computer.</source>
        <translation>Rowan 回答有关表格的问题，每个数字都在这台电脑上算出。</translation>
    </message>
    <message>
        <source>Rowan cannot use its database %1. %2</source>
        <translation>Rowan 无法使用其数据库 %1。%2</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1.</source>
        <translation>Rowan 无法写入 %1。</translation>
    </message>
    <message>
        <source>Rowan cannot write to %1: %2.</source>
        <translation>Rowan 无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Rowan does not know the protocol “%1”.</source>
        <translation>Rowan 不支持协议“%1”。</translation>
    </message>
    <message>
        <source>Rowan matched a filter value to its spelling in the data</source>
        <translation>Rowan 已将筛选值改为数据中的写法</translation>
    </message>
    <message numerus="yes">
        <source>Rowan ran %n check(s)</source>
        <translation>
            <numerusform>Rowan 运行了 %n 项检查</numerusform>
        </translation>
    </message>
    <message>
        <source>Rowan turned down its wording</source>
        <translation>Rowan 拒绝了其措辞</translation>
    </message>
    <message>
        <source>Rowan turned it down</source>
        <translation>Rowan 拒绝了该步骤</translation>
    </message>
    <message>
        <source>Rowan was closed before this was answered.</source>
        <translation>Rowan 在回答此问题之前已关闭。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows behind %1</source>
        <translation>%1 对应的行</translation>
    </message>
    <message>
        <source>Rows behind the figure</source>
        <translation>该数字对应的行</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are averaged.</source>
        <translation>“%1”相同的行已取平均值。</translation>
    </message>
    <message>
        <source>Rows with the same “%1” are summed.</source>
        <translation>“%1”相同的行已求和。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再次运行</translation>
    </message>
    <message>
        <source>Run chmod 700 on it.</source>
        <translation>请对其运行 chmod 700。</translation>
    </message>
    <message>
        <source>Run the edited code</source>
        <translation>运行编辑后的代码</translation>
    </message>
    <message>
        <source>Run this chat on</source>
        <translation>选择要运行此对话的文件</translation>
    </message>
    <message>
        <source>Running on the server: %1 rows read</source>
        <translation>正在服务器上运行：已读取 %1 行</translation>
    </message>
    <message>
        <source>Running on the server: %1%, %2 rows read</source>
        <translation>正在服务器上运行：%1%，已读取 %2 行</translation>
    </message>
    <message>
        <source>Running the code</source>
        <translation>正在运行代码</translation>
    </message>
    <message>
        <source>SQL &amp;Only</source>
        <translation>仅 SQL(&amp;O)</translation>
    </message>
    <message>
        <source>SQL, or Python Where &amp;Needed</source>
        <translation>SQL，必要时用 Python(&amp;N)</translation>
    </message>
    <message>
        <source>SQLite reports: %1.</source>
        <translation>SQLite 报告：%1。</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save Answer…</source>
        <translation>保存回答…</translation>
    </message>
    <message>
        <source>Save Chart at Scale</source>
        <translation>按倍数保存图表</translation>
    </message>
    <message>
        <source>Save Chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save Figure…</source>
        <translation>保存图形…</translation>
    </message>
    <message>
        <source>Save Table…</source>
        <translation>保存表…</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>请保存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>Save it as CSV or Parquet.</source>
        <translation>请保存为 CSV 或 Parquet。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save it once that is done.</source>
        <translation>请在读取完成后再保存。</translation>
    </message>
    <message>
        <source>Save the answers as JSON…</source>
        <translation>将回答保存为 JSON…</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Save the table as a file instead.</source>
        <translation>请改为将表保存为文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved answer</source>
        <translation>已保存的回答</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Saving installs %1.</source>
        <translation>保存后将安装 %1。</translation>
    </message>
    <message>
        <source>Say how it is read in each table’s receipt, or open them side by side.</source>
        <translation>请在各表的读取说明中指定读法，或将它们并排打开。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Scroll the answers</source>
        <translation>滚动回答</translation>
    </message>
    <message>
        <source>Search the chats</source>
        <translation>搜索对话</translation>
    </message>
    <message>
        <source>Search to reach older chats.</source>
        <translation>搜索可找到更早的对话。</translation>
    </message>
    <message>
        <source>Search…</source>
        <translation>搜索…</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>See or change how this table was read</source>
        <translation>查看或更改此表的读取方式</translation>
    </message>
    <message>
        <source>See “rowan help”.</source>
        <translation>请参阅“rowan help”。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send (Enter)</source>
        <translation>发送（Enter）</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Set aside:</source>
        <translation>已搁置：</translation>
    </message>
    <message>
        <source>Set the filter and ask again.</source>
        <translation>请重新设置筛选后再提问。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settle it with %1.</source>
        <translation>请用 %1 指定。</translation>
    </message>
    <message>
        <source>Several chats begin with “%1”.</source>
        <translation>有多个对话以“%1”开头。</translation>
    </message>
    <message>
        <source>Several, with commas. Empty keeps the present ones.</source>
        <translation>多个密钥用逗号分隔。留空则沿用现有密钥。</translation>
    </message>
    <message>
        <source>Show Saved &amp;Chats</source>
        <translation>显示已保存的对话(&amp;C)</translation>
    </message>
    <message>
        <source>Show What Was Sent</source>
        <translation>显示已发送的内容</translation>
    </message>
    <message>
        <source>Show only “%1”</source>
        <translation>仅显示“%1”</translation>
    </message>
    <message>
        <source>Show the latest</source>
        <translation>显示最新版本</translation>
    </message>
    <message>
        <source>Show the rows behind this</source>
        <translation>显示对应的行</translation>
    </message>
    <message>
        <source>Showing the %1 farthest of %2 outliers.</source>
        <translation>显示 %2 个离群值中最远的 %1 个。</translation>
    </message>
    <message>
        <source>Showing the %1 largest of %2 groups.</source>
        <translation>显示 %2 个组中最大的 %1 个。</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2 columns.</source>
        <translation>显示 %2 列中的前 %1 列。</translation>
    </message>
    <message>
        <source>Showing the first %1 of %2.</source>
        <translation>显示 %2 项中的前 %1 项。</translation>
    </message>
    <message>
        <source>Showing the first %1 × %2 of %3 × %4 cells.</source>
        <translation>显示 %3 × %4 个单元格中的前 %1 × %2 个。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size shows “%1”.</source>
        <translation>大小表示“%1”。</translation>
    </message>
    <message>
        <source>Smallest first</source>
        <translation>从小到大</translation>
    </message>
    <message>
        <source>Solved again for the double-check</source>
        <translation>为复核而重新求解</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the figures in the answer agree, though one result lists more rows.</source>
        <translation>在不看第一份代码的情况下重新求解：回答中的数字一致，但其中一个结果列出的行更多。</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results agree.</source>
        <translation>在不看第一份代码的情况下重新求解：结果一致。</translation>
    </message>
    <message>
        <source>Solved again without sight of the first code: the results differ. The second says: %1</source>
        <translation>在不看第一份代码的情况下重新求解：结果不同。第二个结果是：%1</translation>
    </message>
    <message>
        <source>Solving it again</source>
        <translation>正在重新求解</translation>
    </message>
    <message>
        <source>Some column names, such as “%1”, look like data. They are kept as private as cells.</source>
        <translation>部分列名（如“%1”）看起来像数据，会像单元格一样保密。</translation>
    </message>
    <message>
        <source>Sort Ascending</source>
        <translation>升序排列</translation>
    </message>
    <message>
        <source>Sort Descending</source>
        <translation>降序排列</translation>
    </message>
    <message>
        <source>Spending caps</source>
        <translation>费用上限</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>拆分依据</translation>
    </message>
    <message>
        <source>Split it.</source>
        <translation>请将其拆分。</translation>
    </message>
    <message>
        <source>Stac&amp;k Matching Tables</source>
        <translation>合并列相同的表(&amp;K)</translation>
    </message>
    <message>
        <source>Stack them into one</source>
        <translation>合并为一个表</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>堆叠</translation>
    </message>
    <message>
        <source>Start the server, or check the address.</source>
        <translation>请启动服务器，或检查地址。</translation>
    </message>
    <message>
        <source>Start with a command, such as ask, sql or inspect.</source>
        <translation>请以命令开头，如 ask、sql 或 inspect。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在开始</translation>
    </message>
    <message>
        <source>Starts on line</source>
        <translation>起始行</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止（Esc）</translation>
    </message>
    <message>
        <source>Stopped before the checks and the review were finished.</source>
        <translation>在检查和复查完成之前已停止。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Street map (goes online)</source>
        <translation>街道地图（需联网）</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Tab reaches every control, and the Menu key opens its menu.</source>
        <translation>按 Tab 可到达每个控件，按菜单键可打开其菜单。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Test this model…</source>
        <translation>测试此模型…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>正在测试…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>That address does not answer like a model service.</source>
        <translation>该地址的响应不像模型服务。</translation>
    </message>
    <message numerus="yes">
        <source>That chat has %Ln answer(s).</source>
        <translation>
            <numerusform>该对话有 %Ln 个回答。</numerusform>
        </translation>
    </message>
    <message>
        <source>That chat is open in another window or command.</source>
        <translation>该对话已在另一个窗口或命令中打开。</translation>
    </message>
    <message>
        <source>That is about a hidden sheet, which is kept from the model.</source>
        <translation>这涉及一个隐藏的工作表，它不会提供给模型。</translation>
    </message>
    <message>
        <source>That is more than the %1 cells that can be copied.</source>
        <translation>超过了可复制的 %1 个单元格。</translation>
    </message>
    <message>
        <source>That is not a Trino address.</source>
        <translation>这不是 Trino 地址。</translation>
    </message>
    <message>
        <source>That is not a service address.</source>
        <translation>这不是服务地址。</translation>
    </message>
    <message>
        <source>That is not a table.</source>
        <translation>这不是表格。</translation>
    </message>
    <message>
        <source>The PDF could not be started.</source>
        <translation>无法创建 PDF。</translation>
    </message>
    <message>
        <source>The account has no quota or credit left.</source>
        <translation>该账户的配额或余额已用完。</translation>
    </message>
    <message>
        <source>The address needs a catalog and a schema.</source>
        <translation>地址中需要包含目录和模式。</translation>
    </message>
    <message>
        <source>The answer above stays as it was. %1</source>
        <translation>上面的回答保持不变。%1</translation>
    </message>
    <message>
        <source>The answer has no chart.</source>
        <translation>该回答没有图表。</translation>
    </message>
    <message>
        <source>The answer has nothing to save as %1.</source>
        <translation>该回答没有可保存为 %1 的内容。</translation>
    </message>
    <message>
        <source>The answer is %1, but it said: %2</source>
        <translation>正确答案是 %1，但它的回答是：%2</translation>
    </message>
    <message>
        <source>The answer saved on %1, since nothing has changed.</source>
        <translation>没有任何变化，因此显示 %1 保存的回答。</translation>
    </message>
    <message>
        <source>The answer was deleted.</source>
        <translation>该回答已删除。</translation>
    </message>
    <message>
        <source>The cache holds %1 of at most %2.</source>
        <translation>缓存占用 %1，上限为 %2。</translation>
    </message>
    <message>
        <source>The call to %1 failed</source>
        <translation>调用 %1 失败</translation>
    </message>
    <message>
        <source>The call to %1 failed with key %2</source>
        <translation>使用密钥 %2 调用 %1 失败</translation>
    </message>
    <message>
        <source>The catalogs are: %1.</source>
        <translation>目录有：%1。</translation>
    </message>
    <message>
        <source>The code computes its result from your tables.</source>
        <translation>代码的结果由您的表计算得出。</translation>
    </message>
    <message>
        <source>The code crashed, or ran out of memory.</source>
        <translation>代码已崩溃或内存不足。</translation>
    </message>
    <message>
        <source>The code drew this figure.</source>
        <translation>代码绘制了此图形。</translation>
    </message>
    <message>
        <source>The code interfered with its own output.</source>
        <translation>代码干扰了自身的输出。</translation>
    </message>
    <message>
        <source>The code left no result.</source>
        <translation>代码没有产生结果。</translation>
    </message>
    <message>
        <source>The code printed this.</source>
        <translation>代码输出了以下内容。</translation>
    </message>
    <message>
        <source>The code was stopped at the disk limit of %1.</source>
        <translation>代码因达到 %1 的磁盘上限而停止。</translation>
    </message>
    <message>
        <source>The code was stopped at the limit on threads.</source>
        <translation>代码因达到线程数上限而停止。</translation>
    </message>
    <message>
        <source>The code was stopped at the memory limit of %1.</source>
        <translation>代码因达到 %1 的内存上限而停止。</translation>
    </message>
    <message>
        <source>The code was stopped at the output limit of %1.</source>
        <translation>代码因达到 %1 的输出上限而停止。</translation>
    </message>
    <message>
        <source>The code was stopped at the time limit of %1.</source>
        <translation>代码因达到 %1的时间上限而停止。</translation>
    </message>
    <message>
        <source>The columns are the same, and no category is new.</source>
        <translation>列相同，也没有新的类别。</translation>
    </message>
    <message>
        <source>The connection to %1 was refused.</source>
        <translation>与 %1 的连接被拒绝。</translation>
    </message>
    <message>
        <source>The data covers the first and last period.</source>
        <translation>数据完整覆盖了首尾两个时段。</translation>
    </message>
    <message>
        <source>The download was cut off.</source>
        <translation>下载已中断。</translation>
    </message>
    <message>
        <source>The encoding %1 is not known.</source>
        <translation>未知的编码 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln blank cell(s) in “%1”.</source>
        <translation>
            <numerusform>这些数字未计入“%1”中的 %Ln 个空单元格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The figures leave out %Ln row(s) of %1 set aside for having the wrong number of cells.</source>
        <translation>
            <numerusform>这些数字未计入 %1 中因单元格数不符而搁置的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is still being read.</source>
        <translation>文件仍在读取中。</translation>
    </message>
    <message>
        <source>The file was left as it is. Update Rowan, or move the file away to start afresh.</source>
        <translation>文件保持原样。请更新 Rowan，或将文件移走以重新开始。</translation>
    </message>
    <message>
        <source>The filter of the question before still applies.</source>
        <translation>上一个问题的筛选条件仍然适用。</translation>
    </message>
    <message>
        <source>The filter on “%1” takes only one of the spellings %2.</source>
        <translation>对“%1”的筛选只包含了 %2 这些写法中的一种。</translation>
    </message>
    <message>
        <source>The filtered table has changed or was closed.</source>
        <translation>筛选的表已更改或已关闭。</translation>
    </message>
    <message>
        <source>The first %1 of %2 columns.</source>
        <translation>%2 列中的前 %1 列。</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>%2 行中的前 %1 行。</translation>
    </message>
    <message>
        <source>The first period (%1) is incomplete: the data starts on %2.</source>
        <translation>第一个时段（%1）不完整：数据始于 %2。</translation>
    </message>
    <message>
        <source>The first row was taken for the header, but may be a record. Below --share samples, the model is not told these names.</source>
        <translation>第一行被当作表头，但也可能是记录。共享级别低于 --share samples 时，不会把这些名称告诉模型。</translation>
    </message>
    <message>
        <source>The first that the service lists</source>
        <translation>服务列出的第一个</translation>
    </message>
    <message numerus="yes">
        <source>The join leaves out %Ln row(s) of %1 that found no match.</source>
        <translation>
            <numerusform>连接遗漏了 %1 中没有匹配项的 %Ln 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The join turns %1 rows of %2 into %3, so some are counted more than once.</source>
        <translation>连接使 %2 的 %1 行变为 %3 行，因此有些行被重复计算。</translation>
    </message>
    <message>
        <source>The kernel has Landlock.</source>
        <translation>内核支持 Landlock。</translation>
    </message>
    <message>
        <source>The kernel refused to confine the code:</source>
        <translation>内核拒绝隔离代码：</translation>
    </message>
    <message>
        <source>The key “%1” has the type “%2”.</source>
        <translation>键“%1”的类型为“%2”。</translation>
    </message>
    <message>
        <source>The last code tried:</source>
        <translation>最后尝试的代码：</translation>
    </message>
    <message>
        <source>The last period (%1) is incomplete: the data ends on %2.</source>
        <translation>最后一个时段（%1）不完整：数据止于 %2。</translation>
    </message>
    <message>
        <source>The last row shown ties with %1 more that the cut-off leaves out.</source>
        <translation>显示的最后一行与被截去的另外 %1 行并列。</translation>
    </message>
    <message>
        <source>The list has more than the limit of %1 questions.</source>
        <translation>列表超过了 %1 个问题的上限。</translation>
    </message>
    <message>
        <source>The list has no question in it.</source>
        <translation>列表中没有问题。</translation>
    </message>
    <message>
        <source>The list is larger than the limit of %1.</source>
        <translation>列表超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The list is not Unicode text.</source>
        <translation>列表不是 Unicode 文本。</translation>
    </message>
    <message>
        <source>The map shows {row_count} rows.</source>
        <translation>地图显示了 {row_count} 行。</translation>
    </message>
    <message>
        <source>The model accepted the result</source>
        <translation>模型接受了结果</translation>
    </message>
    <message>
        <source>The model asked back</source>
        <translation>模型提出了反问</translation>
    </message>
    <message>
        <source>The model asked back: %1</source>
        <translation>模型反问：%1</translation>
    </message>
    <message>
        <source>The model commented on the result</source>
        <translation>模型对结果作了说明</translation>
    </message>
    <message>
        <source>The model declined to answer.</source>
        <translation>模型拒绝回答。</translation>
    </message>
    <message>
        <source>The model does not support this language.</source>
        <translation>该模型不支持这种语言。</translation>
    </message>
    <message>
        <source>The model explained</source>
        <translation>模型给出了解释</translation>
    </message>
    <message>
        <source>The model file %1 is not there.</source>
        <translation>模型文件 %1 不存在。</translation>
    </message>
    <message>
        <source>The model is reviewing</source>
        <translation>模型正在复查</translation>
    </message>
    <message>
        <source>The model looked at the data</source>
        <translation>模型查看了数据</translation>
    </message>
    <message>
        <source>The model looked over the outcome and let it stand.</source>
        <translation>模型复查了结果并予以确认。</translation>
    </message>
    <message>
        <source>The model on this computer is not fully installed.</source>
        <translation>本机模型尚未安装完整。</translation>
    </message>
    <message>
        <source>The model only repeated an example.</source>
        <translation>模型只是重复了示例。</translation>
    </message>
    <message>
        <source>The model replaced this version in its review.</source>
        <translation>模型在复查时替换了此版本。</translation>
    </message>
    <message>
        <source>The model revised its first answer.</source>
        <translation>模型修改了最初的回答。</translation>
    </message>
    <message>
        <source>The model rewrote the step</source>
        <translation>模型重写了该步骤</translation>
    </message>
    <message>
        <source>The model sent an empty reply.</source>
        <translation>模型发送了空回复。</translation>
    </message>
    <message>
        <source>The model spent all its tokens on thinking.</source>
        <translation>模型把所有词元都用在了思考上。</translation>
    </message>
    <message>
        <source>The model stated figures without computing them, so its reply is not shown.</source>
        <translation>模型给出了未经计算的数字，因此不显示其回复。</translation>
    </message>
    <message>
        <source>The model used all its calls without answering.</source>
        <translation>模型用完了所有调用次数，仍未给出回答。</translation>
    </message>
    <message>
        <source>The model wrote a step</source>
        <translation>模型编写了一个步骤</translation>
    </message>
    <message>
        <source>The model&apos;s code did not compute its answer from your data.</source>
        <translation>模型的代码没有根据您的数据计算答案。</translation>
    </message>
    <message>
        <source>The model&apos;s replies could not be understood.</source>
        <translation>无法理解模型的回复。</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not end.</source>
        <translation>模型的回复一直没有结束。</translation>
    </message>
    <message>
        <source>The model&apos;s reply did not keep to its form.</source>
        <translation>模型的回复不符合规定格式。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off.</source>
        <translation>模型的回复被截断了。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was not a step</source>
        <translation>模型的回复不是一个步骤</translation>
    </message>
    <message>
        <source>The model&apos;s review did not finish. %1</source>
        <translation>模型的复查未完成。%1</translation>
    </message>
    <message>
        <source>The names and types of the columns, and the size of each table. No cell.</source>
        <translation>列的名称和类型，以及每个表的大小。不含任何单元格。</translation>
    </message>
    <message>
        <source>The nearest value is “%1”.</source>
        <translation>最接近的值是“%1”。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>The page is larger than the limit of %1.</source>
        <translation>网页超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The picture cannot be made small enough and stay legible.</source>
        <translation>无法在保持清晰的同时把图片缩到足够小。</translation>
    </message>
    <message>
        <source>The process that runs code did not start: %1.</source>
        <translation>运行代码的进程未能启动：%1。</translation>
    </message>
    <message>
        <source>The proxy for %1 could not be used.</source>
        <translation>无法使用 %1 的代理。</translation>
    </message>
    <message>
        <source>The query engine did not start: %1</source>
        <translation>查询引擎未能启动：%1</translation>
    </message>
    <message>
        <source>The query engine is not answering.</source>
        <translation>查询引擎没有响应。</translation>
    </message>
    <message>
        <source>The query had not finished after %1, and was cancelled.</source>
        <translation>查询在 %1后仍未完成，已取消。</translation>
    </message>
    <message>
        <source>The question and tables do not fit the model&apos;s context.</source>
        <translation>问题和表超出了模型的上下文长度。</translation>
    </message>
    <message>
        <source>The question before was filtered by “%1”. This answer is not.</source>
        <translation>上一个问题按“%1”筛选过，此回答没有。</translation>
    </message>
    <message>
        <source>The reply from %1 is larger than %2.</source>
        <translation>%1 的回复大于 %2。</translation>
    </message>
    <message>
        <source>The reply from %1 was cut off.</source>
        <translation>%1 的回复被截断了。</translation>
    </message>
    <message>
        <source>The result has %1 rows, where one value was wanted.</source>
        <translation>结果有 %1 行，而需要的是单个值。</translation>
    </message>
    <message>
        <source>The result has %1.</source>
        <translation>结果共 %1。</translation>
    </message>
    <message>
        <source>The result has no rows.</source>
        <translation>结果中没有行。</translation>
    </message>
    <message>
        <source>The result has rows, and no blank where the answer quotes it.</source>
        <translation>结果有数据，且回答引用之处没有空值。</translation>
    </message>
    <message>
        <source>The result is blank.</source>
        <translation>结果为空。</translation>
    </message>
    <message>
        <source>The result is past the limit of %1 rows or %2 for what is fetched from a server. Aggregate or filter it there.</source>
        <translation>结果超过了从服务器获取 %1 行或 %2 的上限。请先在服务器上汇总或筛选。</translation>
    </message>
    <message>
        <source>The result, %1, is not of the declared type.</source>
        <translation>结果 %1 不是所声明的类型。</translation>
    </message>
    <message>
        <source>The rows have more cells than the header has names. A separator may be part of a value.</source>
        <translation>各行的单元格数多于表头的名称数。某个分隔符可能是值的一部分。</translation>
    </message>
    <message>
        <source>The rows that this was computed from are no longer at hand.</source>
        <translation>计算所依据的行已不可用。</translation>
    </message>
    <message>
        <source>The rows, profiles, sorting and filters here cover only a sample. Questions run on the whole table, on the server.</source>
        <translation>这里的行、概况、排序和筛选只针对样本。提问则在服务器上针对整个表运行。</translation>
    </message>
    <message>
        <source>The same as before.</source>
        <translation>与之前相同。</translation>
    </message>
    <message>
        <source>The schemas are: %1.</source>
        <translation>模式有：%1。</translation>
    </message>
    <message>
        <source>The second attempt gave no result to compare. %1</source>
        <translation>第二次尝试没有可供比较的结果。%1</translation>
    </message>
    <message>
        <source>The server answered with status %1.</source>
        <translation>服务器返回了状态 %1。</translation>
    </message>
    <message>
        <source>The server sent no result.</source>
        <translation>服务器没有返回结果。</translation>
    </message>
    <message>
        <source>The service answered with status %1.</source>
        <translation>服务返回了状态 %1。</translation>
    </message>
    <message>
        <source>The service did not accept the key.</source>
        <translation>服务不接受该密钥。</translation>
    </message>
    <message>
        <source>The service has limited this account under its policy on use.</source>
        <translation>该服务已依据其使用政策限制此账户。</translation>
    </message>
    <message>
        <source>The service has no such model or address.</source>
        <translation>该服务没有此模型或地址。</translation>
    </message>
    <message>
        <source>The service is limiting requests.</source>
        <translation>服务正在限制请求频率。</translation>
    </message>
    <message>
        <source>The service is overloaded or failing.</source>
        <translation>服务过载或出现故障。</translation>
    </message>
    <message numerus="yes">
        <source>The service lists %n model(s).</source>
        <translation>
            <numerusform>服务列出了 %n 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>The service lists only models that run on its maker&apos;s computers, such as %1.</source>
        <translation>该服务只列出了在其厂商的计算机上运行的模型，例如 %1。</translation>
    </message>
    <message>
        <source>The service wants a key.</source>
        <translation>该服务需要密钥。</translation>
    </message>
    <message>
        <source>The system keyring is not available (%1).</source>
        <translation>系统密钥环不可用（%1）。</translation>
    </message>
    <message>
        <source>The table could not be cached: %1</source>
        <translation>无法缓存该表：%1</translation>
    </message>
    <message>
        <source>The table has changed since this was computed.</source>
        <translation>表在此次计算之后已更改。</translation>
    </message>
    <message>
        <source>The tables as Rowan read them, with all their rows.</source>
        <translation>Rowan 读取到的表，包含所有行。</translation>
    </message>
    <message>
        <source>The total %1 does not add up: it says %2 for “%3”, and its parts come to %4.</source>
        <translation>合计 %1 加总不符：其“%3”为 %2，而各明细之和为 %4。</translation>
    </message>
    <message>
        <source>The translations were made by a model</source>
        <translation>译文由模型生成</translation>
    </message>
    <message>
        <source>The wording that came with this result was left out, because it did not keep to what was computed.</source>
        <translation>随结果给出的文字与计算不符，已略去。</translation>
    </message>
    <message>
        <source>The {row_count} values of %1 run from %2 to %3.</source>
        <translation>%1 的 {row_count} 个值介于 %2 与 %3 之间。</translation>
    </message>
    <message>
        <source>There are no chats yet.</source>
        <translation>还没有对话。</translation>
    </message>
    <message>
        <source>There is no chat “%1”.</source>
        <translation>没有对话“%1”。</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open.</source>
        <translation>没有图形显示环境，无法打开窗口。</translation>
    </message>
    <message>
        <source>There is no header row, so the columns are numbered.</source>
        <translation>没有表头行，因此各列以编号命名。</translation>
    </message>
    <message>
        <source>There is no query to run.</source>
        <translation>没有可运行的查询。</translation>
    </message>
    <message>
        <source>There is no result to save as %1.</source>
        <translation>没有可保存为 %1 的结果。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>其中没有表。</translation>
    </message>
    <message>
        <source>There is no tie for first place or at the cut-off.</source>
        <translation>第一名和截止处都没有并列。</translation>
    </message>
    <message>
        <source>There is no web address in that.</source>
        <translation>其中没有网址。</translation>
    </message>
    <message>
        <source>There is nothing on or below line %1.</source>
        <translation>第 %1 行及以下没有内容。</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>There is too little text to tell its encoding, and it looks wrong as %1.</source>
        <translation>文本太少，无法判断编码，且按 %1 读取似乎不对。</translation>
    </message>
    <message>
        <source>These are the totals and other summary rows of “%1”. Questions can read them here, and sums there leave them out.</source>
        <translation>这些是“%1”的合计及其他汇总行。提问时可在此读取，原表求和时不计入。</translation>
    </message>
    <message>
        <source>They are only names</source>
        <translation>只是列名</translation>
    </message>
    <message>
        <source>This adds about %1 to %2. If it is interrupted, run it again to go on.</source>
        <translation>这将向 %2 添加约 %1。如果中断，再次运行即可继续。</translation>
    </message>
    <message>
        <source>This answer was made with more of the data than the model may now see.</source>
        <translation>生成此回答时所用的数据，多于模型现在获准查看的范围。</translation>
    </message>
    <message>
        <source>This chat</source>
        <translation>此对话</translation>
    </message>
    <message>
        <source>This chat could not be saved. %1</source>
        <translation>无法保存此对话。%1</translation>
    </message>
    <message>
        <source>This chat has no computed answer to run again.</source>
        <translation>此对话没有可重新运行的计算结果。</translation>
    </message>
    <message>
        <source>This is an earlier version of the answer.</source>
        <translation>这是该回答的较早版本。</translation>
    </message>
    <message>
        <source>This is the answer saved on %1. --no-cache asks the model again.</source>
        <translation>这是 %1 保存的回答。使用 --no-cache 可重新询问模型。</translation>
    </message>
    <message>
        <source>This model counts as a dear one until you add its price to %1.</source>
        <translation>在您把价格加入 %1 之前，此模型按高价模型计算。</translation>
    </message>
    <message>
        <source>This model runs on its maker&apos;s computers, not on this one.</source>
        <translation>此模型在其厂商的计算机上运行，而不是在本机。</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>This query&apos;s shape does not let its rows be traced exactly.</source>
        <translation>此查询的结构无法精确追溯到行。</translation>
    </message>
    <message>
        <source>This ran on the server, so these could not be checked: filter values, conversions, joins, blanks, stand-in values, subtotal rows, ties and unfinished periods.</source>
        <translation>此查询在服务器上运行，因此未能检查：筛选值、转换、连接、空值、占位值、小计行、并列和不完整的时段。</translation>
    </message>
    <message>
        <source>This saved answer cannot be read.</source>
        <translation>无法读取这个已保存的回答。</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model.</source>
        <translation>此工作表在工作簿中是隐藏的，因此不会提供给模型。</translation>
    </message>
    <message>
        <source>This sheet is hidden in its workbook, so it is kept from the model. --hidden-sheets includes it.</source>
        <translation>此工作表在工作簿中是隐藏的，因此不会提供给模型。--hidden-sheets 可将其包含在内。</translation>
    </message>
    <message>
        <source>This system cannot confine Python, because its kernel lacks Landlock.</source>
        <translation>此系统的内核缺少 Landlock，无法隔离 Python。</translation>
    </message>
    <message>
        <source>This takes several files, and would replace %1.</source>
        <translation>这需要多个文件，并且会替换 %1。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To read a stream, give “-” and send it to standard input.</source>
        <translation>要读取数据流，请指定“-”并将其传入标准输入。</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Tokens in</source>
        <translation>输入词元</translation>
    </message>
    <message>
        <source>Tokens out</source>
        <translation>输出词元</translation>
    </message>
    <message>
        <source>Treat as renamed</source>
        <translation>视为已改名</translation>
    </message>
    <message>
        <source>Trend line</source>
        <translation>趋势线</translation>
    </message>
    <message>
        <source>Trino takes texts only in &apos;single quotes&apos;, and names in &quot;double quotes&quot;.</source>
        <translation>Trino 要求文本使用 &apos;单引号&apos;，名称使用 &quot;双引号&quot;。</translation>
    </message>
    <message>
        <source>True or false</source>
        <translation>真或假</translation>
    </message>
    <message>
        <source>Try a simpler step or fewer rows.</source>
        <translation>请尝试更简单的步骤或更少的行。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try again later, or download the file yourself from %1.</source>
        <translation>请稍后重试，或自行从 %1 下载文件。</translation>
    </message>
    <message>
        <source>Try again, or allow more time.</source>
        <translation>请重试，或延长时限。</translation>
    </message>
    <message>
        <source>Try again, or ask whoever runs the server.</source>
        <translation>请重试，或联系服务器管理员。</translation>
    </message>
    <message>
        <source>Try again, or check the address.</source>
        <translation>请重试，或检查地址。</translation>
    </message>
    <message>
        <source>Try again, or choose a more capable model.</source>
        <translation>请重试，或选择更强的模型。</translation>
    </message>
    <message>
        <source>Try again, or choose another model.</source>
        <translation>请重试，或选择其他模型。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>Try it later</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Try it sooner</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Try the sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Turn into rows</source>
        <translation>转换为行</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type a value such as %1.</source>
        <translation>请输入类似 %1 的值。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo my changes</source>
        <translation>撤销我的更改</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上四分位数</translation>
    </message>
    <message>
        <source>Upper value</source>
        <translation>上限值</translation>
    </message>
    <message>
        <source>Upper whisker</source>
        <translation>上须</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Usage and spending</source>
        <translation>用量与费用</translation>
    </message>
    <message>
        <source>Use Linux 5.13 or later with Landlock enabled.</source>
        <translation>请使用已启用 Landlock 的 Linux 5.13 或更高版本。</translation>
    </message>
    <message>
        <source>Use TLS</source>
        <translation>使用 TLS</translation>
    </message>
    <message>
        <source>Use a file…</source>
        <translation>使用文件…</translation>
    </message>
    <message>
        <source>Use another key, or connect another model.</source>
        <translation>请使用其他密钥，或连接其他模型。</translation>
    </message>
    <message>
        <source>Use it in questions</source>
        <translation>用于提问</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>请使用以下之一：%1。</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Views of the answer</source>
        <translation>回答的视图</translation>
    </message>
    <message>
        <source>Wait a little and try again.</source>
        <translation>请稍候再试。</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>请等待其完成。</translation>
    </message>
    <message>
        <source>Wait for it, or stop it with Esc.</source>
        <translation>请等待，或按 Esc 停止。</translation>
    </message>
    <message>
        <source>Waiting its turn</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>网址</translation>
    </message>
    <message>
        <source>What an analyst should know, such as “revenue excludes tax”. It is sent to the model with each question.</source>
        <translation>分析时应了解的情况，如“收入不含税”。每次提问都会发送给模型。</translation>
    </message>
    <message>
        <source>What do you want to know about %1?</source>
        <translation>关于 %1，您想了解什么？</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean?</source>
        <translation>“%2”中的“%1”是什么意思？</translation>
    </message>
    <message>
        <source>What does “%1” in “%2” mean? It stays text until you say.</source>
        <translation>“%2”中的“%1”是什么意思？在您确认之前将保留为文本。</translation>
    </message>
    <message>
        <source>What is the distribution of %1?</source>
        <translation>%1 的分布如何？</translation>
    </message>
    <message>
        <source>What is the trend of %1 by month?</source>
        <translation>%1 的月度趋势如何？</translation>
    </message>
    <message>
        <source>What may this service see?</source>
        <translation>此服务可以看到什么？</translation>
    </message>
    <message>
        <source>What the model would see</source>
        <translation>模型将看到的内容</translation>
    </message>
    <message>
        <source>What the model&apos;s calls cost could not be recorded. %1</source>
        <translation>无法记录模型调用的费用。%1</translation>
    </message>
    <message>
        <source>What this chat has cost</source>
        <translation>此对话的费用</translation>
    </message>
    <message>
        <source>What was downloaded is not a model.</source>
        <translation>下载的内容不是模型。</translation>
    </message>
    <message>
        <source>What was sent to %1</source>
        <translation>发送给 %1 的内容</translation>
    </message>
    <message>
        <source>Where are the rows on a map?</source>
        <translation>各行在地图上的什么位置？</translation>
    </message>
    <message>
        <source>Where is %1 highest?</source>
        <translation>%1 在哪里最高？</translation>
    </message>
    <message>
        <source>Which %1 has the most %2?</source>
        <translation>哪个 %1 的 %2 最多？</translation>
    </message>
    <message>
        <source>Which columns have missing values?</source>
        <translation>哪些列有缺失值？</translation>
    </message>
    <message>
        <source>Which of the first %1 columns have missing values?</source>
        <translation>前 %1 列中哪些有缺失值？</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Whole table</source>
        <translation>整个表</translation>
    </message>
    <message>
        <source>With a key…</source>
        <translation>使用密钥…</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>Writing the code</source>
        <translation>正在编写代码</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>X 轴</translation>
    </message>
    <message>
        <source>X axis title</source>
        <translation>X 轴标题</translation>
    </message>
    <message>
        <source>Y axis title</source>
        <translation>Y 轴标题</translation>
    </message>
    <message>
        <source>You do not have permission to read it.</source>
        <translation>您没有读取权限。</translation>
    </message>
    <message>
        <source>Your choice</source>
        <translation>您的选择</translation>
    </message>
    <message>
        <source>Zoom a chart</source>
        <translation>缩放图表</translation>
    </message>
    <message numerus="yes">
        <source>about %Ln token(s)</source>
        <translation>
            <numerusform>约 %Ln 个词元</numerusform>
        </translation>
    </message>
    <message>
        <source>about the columns</source>
        <translation>列的说明</translation>
    </message>
    <message>
        <source>above the table</source>
        <translation>位于表的上方</translation>
    </message>
    <message>
        <source>added by Rowan</source>
        <translation>由 Rowan 添加</translation>
    </message>
    <message>
        <source>answer a list, as one JSON object</source>
        <translation>回答问题列表，输出一个 JSON 对象</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>ask a model; later questions are follow-ups</source>
        <translation>向模型提问；后面的问题视为追问</translation>
    </message>
    <message>
        <source>auto (default), sql or python</source>
        <translation>auto（默认）、sql 或 python</translation>
    </message>
    <message>
        <source>bars</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>cells such as 1,3 look like lists of choices</source>
        <translation>1,3 之类的单元格像是多选列表</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>check Rowan and every key, or test the model</source>
        <translation>检查 Rowan 和每个密钥，或测试模型</translation>
    </message>
    <message>
        <source>codes, kept as written</source>
        <translation>编码，按原样保留</translation>
    </message>
    <message>
        <source>commas</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>count</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>credits are negative</source>
        <translation>贷方为负</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>debits are negative</source>
        <translation>借方为负</translation>
    </message>
    <message>
        <source>do not keep the chat</source>
        <translation>不保存对话</translation>
    </message>
    <message>
        <source>does not add up</source>
        <translation>不可加总</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>export only that answer; leave the code out</source>
        <translation>仅导出该回答；不含代码</translation>
    </message>
    <message>
        <source>fixed width</source>
        <translation>固定宽度</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>flags kept in a column of their own</source>
        <translation>标记保存在单独的列中</translation>
    </message>
    <message>
        <source>for each query (120; on a server 1800) and each model reply (600)</source>
        <translation>每次查询（120；在服务器上为 1800）和每次模型回复（600）</translation>
    </message>
    <message numerus="yes">
        <source>header of %n row(s) from line %1</source>
        <translation>
            <numerusform>表头从第 %1 行起，共 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>表头在第 %1 行</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>单位 %1</translation>
    </message>
    <message>
        <source>in a replay: that column has a new name</source>
        <translation>用于 replay：该列有了新名称</translation>
    </message>
    <message>
        <source>in billions</source>
        <translation>以十亿计</translation>
    </message>
    <message>
        <source>in millions</source>
        <translation>以百万计</translation>
    </message>
    <message>
        <source>in thousands</source>
        <translation>以千计</translation>
    </message>
    <message>
        <source>in versions like these, 1.10 is not 1.1</source>
        <translation>在这类版本号中，1.10 不等于 1.1</translation>
    </message>
    <message>
        <source>install a model that runs on this computer</source>
        <translation>安装在这台电脑上运行的模型</translation>
    </message>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is between</source>
        <translation>介于</translation>
    </message>
    <message>
        <source>is blank</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is not blank</source>
        <translation>不为空</translation>
    </message>
    <message>
        <source>its numbers are in different units</source>
        <translation>其中的数字单位不一致</translation>
    </message>
    <message>
        <source>its times are in several named zones</source>
        <translation>其时间属于多个具名时区</translation>
    </message>
    <message>
        <source>join files with the same columns into one table</source>
        <translation>将列相同的文件合并为一个表</translation>
    </message>
    <message>
        <source>joined to the row above</source>
        <translation>已并入上一行</translation>
    </message>
    <message>
        <source>keep every column as written</source>
        <translation>所有列按原样保留</translation>
    </message>
    <message>
        <source>keys and addresses, as NAME=value lines</source>
        <translation>密钥和地址，每行为 名称=值</translation>
    </message>
    <message>
        <source>labels filled down</source>
        <translation>标签已向下填充</translation>
    </message>
    <message>
        <source>let the model and --stack use a workbook&apos;s hidden sheets</source>
        <translation>允许模型和 --stack 使用工作簿中隐藏的工作表</translation>
    </message>
    <message>
        <source>line %1, %2: %3</source>
        <translation>第 %1 行，%2：%3</translation>
    </message>
    <message>
        <source>list the service&apos;s models</source>
        <translation>列出服务的模型</translation>
    </message>
    <message>
        <source>list, search or delete saved chats</source>
        <translation>列出、搜索或删除已保存的对话</translation>
    </message>
    <message>
        <source>llama-server could not load %1. %2</source>
        <translation>llama-server 无法加载 %1。%2</translation>
    </message>
    <message>
        <source>long form</source>
        <translation>长表形式</translation>
    </message>
    <message>
        <source>marks groups among the countries</source>
        <translation>标出国家中的分组</translation>
    </message>
    <message>
        <source>money</source>
        <translation>金额</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>moved to UTC from several time zones</source>
        <translation>已从多个时区转换为 UTC</translation>
    </message>
    <message>
        <source>no charge</source>
        <translation>免费</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>note below the table</source>
        <translation>表下方的注释</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>numbers that could be fractions or percentages</source>
        <translation>可能是小数也可能是百分数的数字</translation>
    </message>
    <message>
        <source>on this computer</source>
        <translation>在这台电脑上</translation>
    </message>
    <message>
        <source>one column</source>
        <translation>单列</translation>
    </message>
    <message>
        <source>one line of JSON for each result, always in English</source>
        <translation>每个结果一行 JSON，始终为英文</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>打开窗口</translation>
    </message>
    <message>
        <source>outside the grand total</source>
        <translation>不在总计之内</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>百分数</translation>
    </message>
    <message>
        <source>percent, held as a fraction</source>
        <translation>百分数，以小数存储</translation>
    </message>
    <message>
        <source>pixels for each point of a PNG (2)</source>
        <translation>PNG 每个点的像素数（2）</translation>
    </message>
    <message>
        <source>plain number</source>
        <translation>普通数字</translation>
    </message>
    <message>
        <source>point in time</source>
        <translation>时间点</translation>
    </message>
    <message>
        <source>price unknown</source>
        <translation>价格未知</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>比率</translation>
    </message>
    <message>
        <source>read the files and ask the model afresh, and cache no table</source>
        <translation>重新读取文件并询问模型，不缓存表</translation>
    </message>
    <message>
        <source>read the files fully, and print how</source>
        <translation>完整读取文件，并显示读取方式</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>repeat it for fallbacks</source>
        <translation>重复指定即为备用模型</translation>
    </message>
    <message>
        <source>repeated header</source>
        <translation>重复的表头</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>run a chat&apos;s code on other files, with no model</source>
        <translation>对其他文件运行对话中的代码，无需模型</translation>
    </message>
    <message>
        <source>run one query, with no model</source>
        <translation>运行一条查询，无需模型</translation>
    </message>
    <message>
        <source>save a chat as .html, .pdf, .md or .ipynb, or its results</source>
        <translation>将对话保存为 .html、.pdf、.md 或 .ipynb，或保存其结果</translation>
    </message>
    <message>
        <source>save the chart as .png, .svg or .pdf</source>
        <translation>将图表保存为 .png、.svg 或 .pdf</translation>
    </message>
    <message>
        <source>save the whole result as .csv, .tsv, .xlsx, .json, .parquet or .sqlite</source>
        <translation>将完整结果保存为 .csv、.tsv、.xlsx、.json、.parquet 或 .sqlite</translation>
    </message>
    <message>
        <source>section heading</source>
        <translation>分节标题</translation>
    </message>
    <message>
        <source>semicolons</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>settle dates such as 03/04/2024</source>
        <translation>指定 03/04/2024 这类日期的读法</translation>
    </message>
    <message>
        <source>settle numbers such as 1,234</source>
        <translation>指定 1,234 这类数字的读法</translation>
    </message>
    <message>
        <source>settle the encoding, such as windows-1251</source>
        <translation>指定编码，如 windows-1251</translation>
    </message>
    <message>
        <source>shares samples</source>
        <translation>共享样本</translation>
    </message>
    <message>
        <source>shares summaries</source>
        <translation>共享摘要</translation>
    </message>
    <message>
        <source>shares the schema only</source>
        <translation>仅共享结构</translation>
    </message>
    <message>
        <source>show or empty the cache of imported tables</source>
        <translation>显示或清空已导入表的缓存</translation>
    </message>
    <message>
        <source>show tokens, time and cost</source>
        <translation>显示词元、时间和费用</translation>
    </message>
    <message>
        <source>skip the model&apos;s review of its result</source>
        <translation>跳过模型对结果的复查</translation>
    </message>
    <message>
        <source>some amounts are marked as neither debit nor credit</source>
        <translation>有些金额未标明借方或贷方</translation>
    </message>
    <message>
        <source>some dates are day first and some month first</source>
        <translation>有些日期是日在前，有些是月在前</translation>
    </message>
    <message>
        <source>some numbers have a decimal point and some a decimal comma</source>
        <translation>有些数字用小数点，有些用小数逗号</translation>
    </message>
    <message>
        <source>spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>tabs</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>the database holds it as text, and not as plain numbers</source>
        <translation>数据库将其存为文本，且不是普通数字</translation>
    </message>
    <message>
        <source>the service&apos;s address; alone, an OpenAI-compatible one that gets no key</source>
        <translation>服务地址；单独使用时为兼容 OpenAI 的服务，且不发送密钥</translation>
    </message>
    <message>
        <source>the spending cap for each question (1)</source>
        <translation>每个问题的费用上限（1）</translation>
    </message>
    <message>
        <source>times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>too many of its cells are not numbers or dates</source>
        <translation>不是数字或日期的单元格太多</translation>
    </message>
    <message>
        <source>totals</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>turn years or months that run across the columns into rows</source>
        <translation>将横向排列的年份或月份转换为行</translation>
    </message>
    <message>
        <source>unreadable cell</source>
        <translation>无法读取的单元格</translation>
    </message>
    <message>
        <source>what the model may see: schema (default), summary or samples</source>
        <translation>模型可以看到的内容：schema（默认）、summary 或 samples</translation>
    </message>
    <message>
        <source>with --questions: a line of JSON as each finishes</source>
        <translation>配合 --questions：每完成一个就输出一行 JSON</translation>
    </message>
    <message>
        <source>written as 1.234,5</source>
        <translation>写作 1.234,5</translation>
    </message>
    <message>
        <source>written as hours and minutes</source>
        <translation>写作小时和分钟</translation>
    </message>
    <message>
        <source>written as minutes and seconds</source>
        <translation>写作分钟和秒</translation>
    </message>
    <message>
        <source>written as plain numbers</source>
        <translation>写作纯数字</translation>
    </message>
    <message>
        <source>wrong number of cells</source>
        <translation>单元格数不符</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>~%1 values</source>
        <translation>约 %1 个值</translation>
    </message>
    <message>
        <source>“%1” came out blank or undefined.</source>
        <translation>“%1”的结果为空或未定义。</translation>
    </message>
    <message>
        <source>“%1” cannot be run in the notebook, since its data has changed, is gone or is on a server.</source>
        <translation>“%1”无法在笔记本中运行，因为其数据已更改、已不存在或位于服务器上。</translation>
    </message>
    <message>
        <source>“%1” could be a fraction or thousands</source>
        <translation>“%1”可能是小数，也可能是千分位</translation>
    </message>
    <message>
        <source>“%1” could be day or month first</source>
        <translation>“%1”可能是日在前，也可能是月在前</translation>
    </message>
    <message>
        <source>“%1” could start with the year</source>
        <translation>“%1”可能以年份开头</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %Ln cell(s) that could not be read as a number.</source>
        <translation>
            <numerusform>“%1”中有 %Ln 个单元格无法读取为数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” in “%2” is a total of other rows, and is summed together with them.</source>
        <translation>“%2”中的“%1”是其他行的合计，却与它们一起求和了。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is %2 in %Ln row(s), which looks like a stand-in for “unknown” but is counted as a value.</source>
        <translation>
            <numerusform>“%1”在 %Ln 行中为 %2，这像是表示“未知”的占位值，却被当作数值计算了。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is spelt %2 in “%3”.</source>
        <translation>“%1”在“%3”中写作 %2。</translation>
    </message>
    <message>
        <source>“%1” occurs nowhere in “%2”.</source>
        <translation>“%2”中没有“%1”。</translation>
    </message>
    <message>
        <source>“%1” on line %2</source>
        <translation>第 %2 行的“%1”</translation>
    </message>
    <message>
        <source>“%1” was read as minutes and seconds, but could be hours and minutes</source>
        <translation>“%1”按分钟和秒读取，但也可能是小时和分钟</translation>
    </message>
    <message>
        <source>“Other” holds %1 more.</source>
        <translation>“其他”包含另外 %1 项。</translation>
    </message>
    <message>
        <source>“Other” is the mean of %1 more.</source>
        <translation>“其他”是另外 %1 项的平均值。</translation>
    </message>
    <message>
        <source>“Other” is the sum of %1 more.</source>
        <translation>“其他”是另外 %1 项之和。</translation>
    </message>
    <message>
        <source>“rowan %1” does not take --%2.</source>
        <translation>“rowan %1”不接受 --%2。</translation>
    </message>
    <message>
        <source>“rowan history” lists them.</source>
        <translation>可用“rowan history”列出。</translation>
    </message>
    <message>
        <source>… and %1 more, which --json lists.</source>
        <translation>…还有 %1 项，可用 --json 列出。</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more row(s). Save them all with --table.</source>
        <translation>
            <numerusform>…还有 %Ln 行。可用 --table 全部保存。</numerusform>
        </translation>
    </message>
</context>
</TS>
