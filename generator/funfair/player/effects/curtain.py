from funfair.player.layer import Layer


class Effect(Layer):
    pass
