settings-music = Musique
    .detail = Un air par monde, qui grandit avec toi. À 0 %, elle est coupée.
settings-effects = Effets
    .detail = Les sons des repas, des virages, des chocs et des menus.
