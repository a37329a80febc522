# Names that say nothing of the model behind them.
aliases:
  - our-deployment
  - arn:aws:bedrock:us-east-1:123456789012:application-inference-profile/a1b2c3
