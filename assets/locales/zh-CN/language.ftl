### Written by a language model, and not yet checked by native speakers.

# Use only the characters of GB 2312, ASCII and the English's symbols, which any Chinese font has.
# A space stands between Chinese and a number or a Latin word.
#
# apple = 苹果, food = 食物, board = 场地, cell = 格, edge = 边界, wall = 墙, crash = 碰撞
# Games = 玩法, mode = 模式, twist = 变体, maze = 迷宫, campaign = 冒险, level = 关卡
# Daily = 每日挑战, streak = 连续打卡, puzzle = 谜题, par = 最优步数, star marks = 星级标准
# medal = 奖牌, feat = 成就, look = 外观, bonus star = 奖励星, Scores = 成绩, table = 排行榜
# ghost = 影子, Phantom = 幽灵, replay = 回放, code = 分享码, rival = 对手, boss = 首领
# Rush = 狂飙, trail = 苹果串, in a row = 连吃, clean line = 整串通吃, chain = 连击
# multiplier = 倍率, meter = 连击槽, graze = 擦身, perk = 强化
# Versus = 对战, match = 比赛, round = 回合, seat = 席位, pickup = 道具, arena = 竞技场
# piece = 元件, door = 门, gate = 闸门, portal = 传送门, plate = 压力板, switch = 开关
# crate = 箱子, mark = 标记, husk = 硬壳, hurdle = 跨栏, poison and toadstool = 毒蘑菇

language-name = 简体中文
language-english-name = Simplified Chinese
language-scripts = Hani
language-alphabet = ABCDEFGHIJKLMNOPQRSTUVWXYZ
language-first-weekday = 1
