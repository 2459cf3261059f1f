desktop-generic-name = 贪吃蛇
desktop-comment = 操控一条饥饿的蛇，小心别咬到自己
desktop-keywords = 贪吃蛇;贪食蛇;街机;snake;
desktop-description = 一款画面流畅、操作跟手的贪吃蛇游戏。内含狂飙等四种模式、多种变体、可收集的奖牌和蛇，还有每日挑战、冒险、谜题、关卡编辑器、回放、最多八人的对战，以及百战百胜的自动驾驶。
desktop-replay = Copperhead 回放
