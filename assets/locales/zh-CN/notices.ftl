notice-file-error = { $error }。

notice-unsaved = 尚未保存：{ $things }
notice-retrying = { $error }。Copperhead 会继续尝试保存你的{ $things }。
notice-closed-unsaved = Copperhead 关闭时未能保存你的{ $things }。{ $error }。
notice-all-saved = 现已全部保存。
notice-thing-campaign = 冒险星级
notice-thing-progress = 收藏
notice-thing-draft = 关卡草稿
notice-thing-scores = 成绩
notice-thing-settings = 设置
notice-thing-unfinished = 未完成的游戏

notice-scores-newer = { $error }。文件保持原样，新成绩不会保存。
notice-scores-rescued = 成绩文件已损坏。Copperhead 找回了 { $games } 局的记录，原文件保留为 { $kept }。
notice-progress-unreadable = { $error }。文件保持原样，新的奖牌和成就不会保存。
notice-progress-rescued = 奖牌和成就文件已损坏。Copperhead 已尽量找回数据，原文件保留为 { $kept }。
notice-campaign-unreadable = { $error }。冒险进度不会保存。
notice-campaign-rescued = 冒险存档已损坏。Copperhead 找回了 { $levels } 关的记录，原文件保留为 { $kept }。
notice-draft-unreadable = 无法读取编辑器的草稿（{ $cause }）。文件已保留为 { $kept }。

notice-unfinished-taken = 这局游戏已在另一个窗口中继续。
notice-unfinished-kept = 有一局未完成的游戏无法继续：{ $cause }。文件已保留为 { $kept }。
notice-unfinished-not-kept = 有一局未完成的游戏无法继续：{ $cause }。{ $error }。
notice-unfinished-left = { $path } 保持原样，原因：{ $cause }。

notice-settings-unreadable = { $error }。现已使用默认设置。
notice-settings-newer = { $path } 来自更新版本的 Copperhead，因此文件保持原样，所做的更改不会保存。
notice-settings-set-aside = 无法读取设置（第 { $line } 行：{ $cause }）。文件已保留为 { $kept }。
notice-settings-skipped =
    { $count ->
        [1] settings.toml：已跳过第 { $line } 行（{ $cause }）。
       *[other] settings.toml：已跳过第 { $lines } 行（第 { $line } 行：{ $cause }）。
    }
notice-settings-not-key-value = 不符合 key = value 的格式
notice-settings-set-again = 第 { $line } 行再次设置了此项
notice-settings-unknown = settings.toml：{ $name } 不是有效的设置项。
notice-settings-misplaced = settings.toml：{ $name } 不是有效的设置项。请把它移到第一个 [table] 之前。
notice-settings-same-key = settings.toml：{ $one } 和 { $other } 指定了同一个按键。
notice-settings-bad-value = settings.toml：{ $name } 不能设为 { $text }。可用的值：{ $choices }。

notice-choices-range = { $least } 到 { $most }
notice-choices-switch = true 或 false
notice-choices-name = 最多 { $letters } 个字符
notice-choices-monitor = 窗口上次所在的显示器
notice-choices-key = W、Up、Num8 等按键，但不能是 Esc、Enter、Space、Tab 或 F11
notice-choices-twists = none，或 feast:5 dark 这样的名称，但 portal 和 mirror 不能同时使用
notice-choices-edges = solid 或 wrap
notice-choices-scoring = count、flat:N、decay、level 或 rush
notice-choices-size = 列数x行数，从 5x5 到 128x128
notice-choices-snake = “收藏”中的蛇，如 copperhead 或 garter
notice-choices-food = “收藏”中的食物，如 apple 或 cherries
notice-choices-theme = auto、copper、meadow、lcd 或 high-contrast
notice-choices-mode = classic、arcade、pocket、rush 或 custom
notice-choices-bonus = none、arcade 或 pocket
